package org.tiltyard.api.internal.function;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import com.google.common.reflect.TypeToken;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.api.DeclinedException;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Timeline;

/**
 * Converts a problem's parts to the types that a method declares. Each method here returns none if
 * the type cannot hold that part, and finding that out runs no code of the solution's.
 */
final class Conversions {
  private Conversions() {}

  /** Makes an object of a user's class from two values. */
  private interface Maker {
    Object make(Object first, Object second) throws ReflectiveOperationException;
  }

  /** Takes rows as strings, or as sequences of characters or of 0 for open and 1 for a block. */
  static Optional<Function<List<String>, Object>> grid(TypeToken<?> type) {
    return sequence(type, Conversions::row);
  }

  private static Optional<Function<String, Object>> row(TypeToken<?> type) {
    return is(type, String.class)
        ? Optional.of(row -> row)
        : sequence(type, Conversions::symbol).map(cells -> cells.compose(Lists::charactersOf));
  }

  private static Optional<Function<Character, Object>> symbol(TypeToken<?> type) {
    if (is(type, Integer.class)) {
      return Optional.of(symbol -> symbol == '#' ? 1 : 0);
    }
    if (is(type, String.class)) {
      return Optional.of(String::valueOf);
    }
    return is(type, Character.class) ? Optional.of(symbol -> symbol) : Optional.empty();
  }

  static Optional<Function<Cell, Object>> cell(TypeToken<?> type) {
    return pair(type, Conversions::number, Conversions::number)
        .map(make -> cell -> make.apply((long) cell.row(), (long) cell.col()));
  }

  /** A time in an {@code Object} or a {@code String} gets the type that the end time has. */
  static Optional<Function<Timeline, Object>> events(
      TypeToken<?> type, Function<Long, Object> asEndTime) {
    Function<TypeToken<?>, Optional<Function<Long, Object>>> time =
        slot ->
            is(slot, String.class)
                ? Optional.of(String::valueOf)
                : is(slot, Object.class) ? Optional.of(asEndTime) : number(slot);
    return Conversions.<Map.Entry<Long, String>>sequence(
            type,
            element ->
                pair(element, time, Conversions::state)
                    .map(make -> event -> make.apply(event.getKey(), event.getValue())))
        .map(all -> all.compose(Conversions::entriesOf));
  }

  private static List<Map.Entry<Long, String>> entriesOf(Timeline timeline) {
    return IntStream.range(0, timeline.size())
        .mapToObj(event -> Map.entry(timeline.time(event), timeline.tilt(event).toString()))
        .toList();
  }

  static Optional<Function<Long, Object>> number(TypeToken<?> type) {
    if (is(type, Integer.class)) {
      return Optional.of(
          number -> {
            if (number > Integer.MAX_VALUE) {
              throw new DeclinedException(
                  "it takes an int, and the time " + number + " needs a long");
            }
            return number.intValue();
          });
    }
    return is(type, Long.class) ? Optional.of(number -> number) : Optional.empty();
  }

  private static Optional<Function<String, Object>> state(TypeToken<?> type) {
    if (is(type, String.class) || is(type, Object.class)) {
      // Solutions from practice sites often compare a state to a literal with ==.
      return Optional.of(String::intern);
    }
    if (!type.getRawType().isEnum()) {
      return Optional.empty();
    }
    return Optional.of(
        state ->
            Stream.of(type.getRawType().getEnumConstants())
                .filter(constant -> Ascii.equalsIgnoreCase(((Enum<?>) constant).name(), state))
                .findAny()
                .orElseThrow(
                    () ->
                        new IllegalArgumentException(
                            "the enum " + type + " has no constant " + Ascii.toUpperCase(state))));
  }

  private static <V> Optional<Function<List<V>, Object>> sequence(
      TypeToken<?> type, Function<TypeToken<?>, Optional<Function<V, Object>>> element) {
    return elementOf(type)
        .flatMap(element)
        .map(each -> values -> sequenceOf(type, Lists.transform(values, each::apply)));
  }

  private static Optional<TypeToken<?>> elementOf(TypeToken<?> type) {
    if (type.isArray()) {
      return Optional.of(requireNonNull(type.getComponentType()));
    }
    Class<?> raw = type.getRawType();
    boolean isList =
        raw.isAssignableFrom(ArrayList.class) || raw.isAssignableFrom(LinkedList.class);
    return isList && Iterable.class.isAssignableFrom(raw)
        ? Optional.of(type.resolveType(Iterable.class.getTypeParameters()[0]))
        : Optional.empty();
  }

  @SuppressWarnings("JdkObsolete") // The solution asks for a LinkedList or a Queue.
  private static Object sequenceOf(TypeToken<?> type, List<Object> values) {
    if (!type.isArray()) {
      return type.getRawType().isAssignableFrom(ArrayList.class)
          ? new ArrayList<>(values)
          : new LinkedList<>(values);
    }
    Object array = Array.newInstance(type.getRawType().getComponentType(), values.size());
    for (int at = 0; at < values.size(); at++) {
      Array.set(array, at, values.get(at));
    }
    return array;
  }

  /** A pair is a sequence of two, or a class of two fields in either order. */
  private static <A, B> Optional<BiFunction<A, B, Object>> pair(
      TypeToken<?> type,
      Function<TypeToken<?>, Optional<Function<A, Object>>> first,
      Function<TypeToken<?>, Optional<Function<B, Object>>> second) {
    Optional<TypeToken<?>> element = elementOf(type);
    if (element.isPresent()) {
      return joined(
          first.apply(element.get()),
          second.apply(element.get()),
          (one, other) -> sequenceOf(type, List.of(one, other)));
    }
    TypeToken<?> concrete =
        is(type, Map.Entry.class) ? type.getSubtype(AbstractMap.SimpleEntry.class) : type;
    for (Map.Entry<List<Type>, Maker> way : makersOf(concrete.getRawType()).entrySet()) {
      TypeToken<?> left = concrete.resolveType(way.getKey().get(0));
      TypeToken<?> right = concrete.resolveType(way.getKey().get(1));
      Maker maker = way.getValue();
      Optional<BiFunction<A, B, Object>> found =
          Conversions.<A, B>joined(first.apply(left), second.apply(right), maker)
              .or(
                  () ->
                      joined(
                          first.apply(right),
                          second.apply(left),
                          (one, other) -> maker.make(other, one)));
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  /** Returns each way to make an object from two values, by the types of those values. */
  private static Map<List<Type>, Maker> makersOf(Class<?> type) {
    Map<List<Type>, Maker> makers = new LinkedHashMap<>();
    List<Field> fields = fieldsOf(type);
    int outer = isInner(type) ? 1 : 0;
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      List<Type> parameters = List.of(constructor.getGenericParameterTypes());
      if (constructor.getParameterCount() == outer + 2 && constructor.trySetAccessible()) {
        makers.put(
            parameters.subList(parameters.size() - 2, parameters.size()),
            (one, other) -> make(constructor, one, other));
      } else if (constructor.getParameterCount() == outer
          && fields.size() == 2
          && constructor.trySetAccessible()) {
        makers.putIfAbsent(
            Lists.transform(fields, Field::getGenericType),
            (one, other) -> {
              Object made = make(constructor);
              fields.get(0).set(made, one);
              fields.get(1).set(made, other);
              return made;
            });
      }
    }
    return makers;
  }

  private static boolean isInner(Class<?> type) {
    return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
  }

  /** An inner class needs an object of the class around it. */
  private static Object make(Constructor<?> constructor, Object... values)
      throws ReflectiveOperationException {
    List<Object> arguments = Lists.newArrayList(values);
    if (isInner(constructor.getDeclaringClass())) {
      Constructor<?> outer = constructor.getParameterTypes()[0].getDeclaredConstructor();
      outer.setAccessible(true);
      arguments.add(0, make(outer));
    }
    return constructor.newInstance(arguments.toArray());
  }

  private static List<Field> fieldsOf(Class<?> type) {
    return Stream.of(type.getDeclaredFields())
        .filter(
            field ->
                !Modifier.isStatic(field.getModifiers())
                    && !field.isSynthetic()
                    && field.trySetAccessible())
        .toList();
  }

  private static <A, B> Optional<BiFunction<A, B, Object>> joined(
      Optional<Function<A, Object>> first, Optional<Function<B, Object>> second, Maker maker) {
    if (first.isEmpty() || second.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        (one, other) -> {
          try {
            return maker.make(first.get().apply(one), second.get().apply(other));
          } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("a constructor failed on " + one + " and " + other, e);
          }
        });
  }

  /** Returns the values in what a method returned as a cell. */
  static List<?> valuesIn(Object returned) {
    if (returned instanceof Iterable<?> values) {
      return Lists.newArrayList(values);
    }
    if (returned instanceof Map.Entry<?, ?> pair) {
      return Arrays.asList(pair.getKey(), pair.getValue());
    }
    if (returned.getClass().isArray()) {
      return IntStream.range(0, Array.getLength(returned))
          .mapToObj(at -> Array.get(returned, at))
          .toList();
    }
    List<Object> values = new ArrayList<>();
    for (Field field : fieldsOf(returned.getClass())) {
      try {
        values.add(field.get(returned));
      } catch (IllegalAccessException e) {
        throw new LinkageError(field + " was made accessible", e);
      }
    }
    return values;
  }

  private static boolean is(TypeToken<?> type, Class<?> boxed) {
    return type.wrap().getRawType() == boxed;
  }
}
