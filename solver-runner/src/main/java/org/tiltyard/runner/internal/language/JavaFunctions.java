package org.tiltyard.runner.internal.language;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.internal.PluginLoader;
import org.tiltyard.api.internal.function.LeetCodeFunction;
import org.tiltyard.api.internal.function.PlainFunction;
import org.tiltyard.api.internal.function.TiltFunction;
import org.tiltyard.runner.internal.Fault;

/** Finds the plain functions among a solution's classes, and writes a solver's source for each. */
final class JavaFunctions {
  private static final Pattern USUAL_NAME = Pattern.compile(Language.FUNCTION_NAMES);
  private static final int MAX_LISTED = 8;

  @SuppressWarnings("InlineFormatString") // A whole source file is easier to read by itself.
  private static final String SOLVER =
      """
      package %s;

      public class %s extends %s {
        public %2$s() {
          super("%s", "%s", "%s");
        }
      }
      """;

  /** The class that makes a solver of one function. */
  record Adapter(ProblemKind<?> problem, String className, JavaSource source) {}

  /** A shape of function that solves a problem, and the class that calls it. */
  private record Form(ProblemKind<?> problem, Class<?> caller, Predicate<Method> fits) {}

  /** A helper often has LeetCode's three parameters, so those functions need their names. */
  private static final List<Form> FORMS =
      List.of(
          new Form(ProblemKind.TILT, TiltFunction.class, TiltFunction::fits),
          new Form(
              ProblemKind.ROUTE,
              LeetCodeFunction.class,
              method -> hasUsualName(method) && LeetCodeFunction.fits(method)));

  private JavaFunctions() {}

  /**
   * The classes are loaded but not initialised, so none of their code runs.
   *
   * @param files the name of each class's source file
   * @param isRequired whether it is a fault that no function fits
   */
  static List<Adapter> among(Map<String, String> files, Path classes, boolean isRequired)
      throws IOException, Fault {
    try (URLClassLoader loader = new PluginLoader(classes)) {
      List<Method> methods = new ArrayList<>();
      for (String className : files.keySet()) {
        Stream.of(Class.forName(className, false, loader).getDeclaredMethods())
            .filter(method -> !method.isSynthetic() && !Modifier.isAbstract(method.getModifiers()))
            .sorted(Comparator.comparing(Method::toString))
            .forEach(methods::add);
      }
      ListMultimap<String, Method> byFile =
          Multimaps.index(
              meant(methods),
              method -> requireNonNull(files.get(method.getDeclaringClass().getName())));
      if (byFile.isEmpty() && isRequired) {
        throw refusal(
            "no class implements " + Language.solverInterfaces(" or ") + ", and no method fits",
            methods);
      }
      List<Adapter> adapters = new ArrayList<>();
      for (String file : byFile.keySet()) {
        List<Method> own = byFile.get(file);
        if (own.stream().map(Method::getName).distinct().count() < own.size()
            || (own.size() > 1 && !hasUsualName(own.get(0)))) {
          throw refusal(
              "several methods fit; give only the one that is meant the name ballPosition", own);
        }
        own.forEach(
            method ->
                adapters.add(
                    adapter(
                        method,
                        own.size() == 1 ? file : file + "." + method.getName(),
                        adapters.size())));
      }
      return adapters;
    } catch (ClassNotFoundException | LinkageError | SecurityException e) {
      throw new Fault(Fault.Kind.DOES_NOT_BUILD, "a class cannot be loaded: " + e);
    }
  }

  private static Optional<Form> formOf(Method method) {
    return FORMS.stream().filter(form -> form.fits().test(method)).findFirst();
  }

  private static List<Method> meant(List<Method> methods) {
    List<Method> fitting = methods.stream().filter(method -> formOf(method).isPresent()).toList();
    return preferring(
        preferring(fitting, JavaFunctions::hasUsualName),
        method -> !Modifier.isPrivate(method.getModifiers()));
  }

  private static List<Method> preferring(List<Method> methods, Predicate<Method> better) {
    return methods.stream().anyMatch(better) ? methods.stream().filter(better).toList() : methods;
  }

  private static boolean hasUsualName(Method method) {
    return USUAL_NAME.matcher(method.getName()).matches();
  }

  private static Adapter adapter(Method method, String name, int number) {
    Form form = formOf(method).orElseThrow();
    String simpleName = "Function" + number;
    String text =
        String.format(
            SOLVER,
            PlainFunction.PACKAGE,
            simpleName,
            form.caller().getName(),
            CharMatcher.anyOf("\"\\").or(CharMatcher.javaIsoControl()).replaceFrom(name, '_'),
            method.getDeclaringClass().getName(),
            method);
    return new Adapter(
        form.problem(),
        PlainFunction.PACKAGE + "." + simpleName,
        new JavaSource(Path.of(simpleName + ".java"), text));
  }

  private static Fault refusal(String cause, List<Method> found) {
    String listed =
        found.stream()
            .sorted(Comparator.comparingInt(method -> Math.abs(method.getParameterCount() - 4)))
            .limit(MAX_LISTED)
            .map(
                method ->
                    "\n  "
                        + method.toGenericString().replaceAll("[\\w.]+[.$]", "").replace(",", ", "))
            .collect(joining());
    return new Fault(
        Fault.Kind.DOES_NOT_BUILD,
        cause
            + (found.isEmpty() ? "" : "\nIt has:" + listed)
            + "\n"
            + "This signature works, with record Event(long time, String state):\n"
            + "  int[] ballPosition(String[] maze, int[] start, List<Event> events, long endTime)");
  }
}
