package org.tiltyard.release;

import static java.util.stream.Collectors.joining;

import com.google.common.reflect.TypeToken;
import java.lang.constant.Constable;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericDeclaration;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The facts about a type on which a program that uses it may rely. */
final class Signatures {
  static final String DEMAND = ": a subtype ";
  static final String EXTENDABLE = ": can be extended";

  private Signatures() {}

  static boolean isApi(Class<?> type) {
    Class<?> outer = type.getEnclosingClass();
    return isVisible(type.getModifiers())
        && !type.getPackageName().contains("internal")
        && (outer == null || isApi(outer));
  }

  /** Inherited members count as the type's own, so that a member may move up to a supertype. */
  static SortedSet<String> of(Class<?> type) {
    SortedSet<String> facts = new TreeSet<>();
    String name = type.getName();
    facts.add(name + ": is " + kind(type) + typeParameters(type));
    if (isExtendable(type)) {
      facts.add(name + EXTENDABLE);
    }
    if (!Modifier.isAbstract(type.getModifiers()) && !constructors(type).isEmpty()) {
      facts.add(name + ": can be made");
    }
    constructors(type).forEach(made -> facts.add(name + ": " + describe(made, "new")));
    for (TypeToken<?> ancestor : TypeToken.of(type).getTypes()) {
      Class<?> raw = ancestor.getRawType();
      if (raw != type && isApi(raw) && !isImplied(raw)) {
        facts.add(name + ": is a subtype of " + ancestor);
      }
      fields(raw).forEach(field -> facts.add(name + ": " + describe(field)));
    }
    for (Method method : methods(type)) {
      String text =
          describe(method, method.getGenericReturnType().getTypeName() + " " + method.getName());
      if (isOurs(method.getDeclaringClass())) {
        facts.add(name + ": " + text);
      }
      if (Modifier.isAbstract(method.getModifiers())) {
        facts.add(name + DEMAND + "must implement " + text);
      } else if (Modifier.isFinal(method.getModifiers()) && isOurs(method.getDeclaringClass())) {
        facts.add(name + DEMAND + "must not override " + text);
      }
    }
    return facts;
  }

  private static String kind(Class<?> type) {
    if (type.isEnum()) {
      return "an enum";
    }
    if (type.isRecord()) {
      return "a record";
    }
    return type.isInterface() ? "an interface" : "a class";
  }

  private static boolean isExtendable(Class<?> type) {
    return !Modifier.isFinal(type.getModifiers())
        && !type.isSealed()
        && (type.isInterface() || !constructors(type).isEmpty());
  }

  /** These supertypes follow from a type's kind. */
  private static boolean isImplied(Class<?> type) {
    return type == Object.class
        || type == Record.class
        || type == Enum.class
        || type == Constable.class;
  }

  private static List<Constructor<?>> constructors(Class<?> type) {
    return Stream.of(type.getDeclaredConstructors())
        .filter(constructor -> isVisible(constructor.getModifiers()))
        .toList();
  }

  private static Stream<Field> fields(Class<?> type) {
    return Stream.of(type.getDeclaredFields())
        .filter(field -> isOurs(type) && isVisible(field.getModifiers()));
  }

  private static List<Method> methods(Class<?> type) {
    Stream<Method> protectedOnes =
        Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
            .flatMap(ancestor -> Stream.of(ancestor.getDeclaredMethods()))
            .filter(method -> Modifier.isProtected(method.getModifiers()));
    return Stream.concat(Stream.of(type.getMethods()), protectedOnes)
        .filter(method -> !overridesObject(method))
        .toList();
  }

  /** Every object has these methods, whether or not its class declares them. */
  private static boolean overridesObject(Method method) {
    return Stream.of(Object.class.getDeclaredMethods())
        .anyMatch(
            common ->
                common.getName().equals(method.getName())
                    && Arrays.equals(common.getParameterTypes(), method.getParameterTypes()));
  }

  private static String describe(Field field) {
    return access(field) + " " + field.getGenericType().getTypeName() + " " + field.getName();
  }

  private static String describe(Executable member, String name) {
    String parameters = names(member.getGenericParameterTypes(), ", ");
    String thrown = names(member.getGenericExceptionTypes(), ", ");
    return access(member)
        + typeParameters(member)
        + " "
        + name
        + "("
        + (member.isVarArgs() ? parameters.replaceFirst("\\[]$", "...") : parameters)
        + ")"
        + (thrown.isEmpty() ? "" : " throws " + thrown);
  }

  private static String access(Member member) {
    return Modifier.toString(
        member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED | Modifier.STATIC));
  }

  private static String typeParameters(GenericDeclaration declaration) {
    String text =
        Stream.of(declaration.getTypeParameters())
            .map(variable -> variable + " extends " + names(variable.getBounds(), " & "))
            .collect(joining(", "));
    return text.isEmpty() ? "" : " <" + text + ">";
  }

  private static String names(Type[] types, String separator) {
    return Stream.of(types).map(Type::getTypeName).collect(joining(separator));
  }

  /** What is inherited from the JDK differs from one JDK to the next. */
  private static boolean isOurs(Class<?> type) {
    return type.getName().startsWith("org.tiltyard.");
  }

  private static boolean isVisible(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }
}
