package org.tiltyard.runner.internal.language;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.internal.text.Decoding;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.process.BuildProcess;
import org.tiltyard.runner.internal.process.Program;
import org.tiltyard.runner.internal.sandbox.Runtimes;

/**
 * Builds C++: a program that reads problems itself, or a function inside {@code tiltyard_host.hpp}.
 */
public final class CppPrograms {
  private static final Pattern MAIN = Pattern.compile("\\bmain\\s*\\(");
  private static final Pattern READS =
      Pattern.compile("\\b(?:cin|stdin|scanf|getchar\\w*|read)\\b");
  private static final Pattern DEFINITION =
      Pattern.compile(
          "(?<=[\\w>&*])\\s+(?!(?:if|for|while|switch|catch|constexpr)\\b)(\\w+)\\s*\\(([^(){};]*)\\)\\s*(?:const\\s*)?\\{");
  private static final Pattern SCOPE =
      Pattern.compile("\\b(?:class|struct|namespace)\\s+(\\w+)[^;{}()]*\\{|[{}]");

  private static final String CALLER_FILE = "tiltyard_main.cpp";

  @SuppressWarnings("InlineFormatString") // A whole source file is easier to read by itself.
  private static final String CALLER =
      """
      #include "tiltyard_host.hpp"
      using namespace std;
      #define main tiltyard_unused_main
      #include "%s"
      #undef main
      int main() { tiltyard::serve("%s", &%s); }
      """;

  /** A function's definition. Its name begins with those of the classes around it. */
  private record Function(Path file, String name, List<String> parameters) {
    boolean hasUsualName() {
      return name.matches("(?:.*::)?ball_?[pP]osition");
    }

    boolean hasLeetCodeName() {
      return name.matches("(?:.*::)?(?:" + Language.LEETCODE_NAMES + ")");
    }

    /** A helper with four parameters seldom takes both a maze and a list, and then a number. */
    boolean fits() {
      return parameters.size() == 4
          && parameters.get(0).contains("vector")
          && parameters.get(2).contains("vector")
          && !parameters.get(3).contains("vector");
    }
  }

  private CppPrograms() {}

  /**
   * Takes the sources that may hold the solver, those that only help it, and their folder. A
   * program is taken to solve that problem.
   */
  public static Program of(
      List<Path> sources,
      List<Path> helpers,
      Path folder,
      ProblemKind<?> problem,
      ResourceLimits limits)
      throws IOException, Fault {
    List<Function> functions = new ArrayList<>();
    boolean hasMain = false;
    boolean reads = false;
    for (Path source : sources) {
      String code = Language.codeOf(Decoding.toText(Files.readAllBytes(source)));
      hasMain |= MAIN.matcher(code).find();
      reads |= READS.matcher(code).find();
      DEFINITION
          .matcher(code)
          .results()
          .forEach(found -> functions.add(functionOf(source, code, found)));
    }
    if (!(hasMain && reads)
        && functions.stream().noneMatch(each -> each.fits() || each.hasUsualName())
        && functions.stream().anyMatch(Function::hasLeetCodeName)) {
      throw new Fault(Fault.Kind.DOES_NOT_BUILD, "LeetCode's functions need Java or Python");
    }
    // A main that reads nothing only tries the function out.
    boolean isProgram = hasMain && (reads || functions.stream().noneMatch(Function::fits));
    List<Path> units = Lists.newArrayList(Iterables.concat(sources, helpers));
    Set<Path> included = includedBy(units);
    if (!isProgram) {
      Function chosen = choose(functions);
      HostFiles.copy(folder, "tiltyard_host.hpp");
      String file = folder.relativize(chosen.file).toString().replace('\\', '/');
      units.set(
          units.indexOf(chosen.file),
          Files.writeString(
              folder.resolve(CALLER_FILE),
              String.format(CALLER, file, chosen.file.getFileName(), chosen.name)));
    }
    // A source that another one includes would be defined twice.
    units.removeAll(included);
    units.add(HostFiles.copy(folder, "tiltyard_stack.cpp"));
    String binary =
        folder.resolve(Runtimes.IS_WINDOWS ? "tiltyard-solver.exe" : "tiltyard-solver").toString();
    List<String> command = Lists.newArrayList(compiler(), "-O2", "-std=c++17", "-o", binary);
    command.addAll(stackOption());
    // With the dot, no file's name can pass for an option.
    units.forEach(unit -> command.add(Path.of(".").resolve(folder.relativize(unit)).toString()));
    List<Path> readable = new ArrayList<>(Runtimes.ofProgram(compiler()));
    readable.add(folder);
    try {
      compile(command, folder, readable, limits);
    } catch (Fault fault) {
      throw !isProgram
              && fault.detail().matches("(?s).*tiltyard_(?:host.hpp|main.cpp):[\\d:]+ error.*")
          ? refusal("its function's types do not fit", List.of(choose(functions)))
          : fault;
    }
    Program program =
        isProgram
            ? CommandPrograms.of(
                String.valueOf(sources.get(0).getFileName()),
                List.of(binary),
                Optional.of(folder),
                problem)
            : Program.ofHost(Program.Kind.CPP, List.of(binary), Optional.of(folder));
    return program.confinedTo(readable);
  }

  /** A function's own queue or left clashes with std's, so it is then tried without std's names. */
  private static void compile(
      List<String> command, Path folder, List<Path> readable, ResourceLimits limits)
      throws IOException, Fault {
    try {
      BuildProcess.run(command, folder, readable, limits);
    } catch (Fault fault) {
      Path caller = folder.resolve(CALLER_FILE);
      if (!fault.detail().contains("ambiguous") || !Files.isRegularFile(caller, NOFOLLOW_LINKS)) {
        throw fault;
      }
      Files.writeString(caller, Files.readString(caller).replace("using namespace std;", ""));
      BuildProcess.run(command, folder, readable, limits);
    }
  }

  private static Set<Path> includedBy(List<Path> sources) throws IOException {
    Set<Path> included = new HashSet<>();
    for (Path source : sources) {
      Neighbours.includesOf(source).map(Path::normalize).forEach(included::add);
    }
    return included;
  }

  /** Returns the usual C++ compiler: the one in {@code CXX}, or else the system's. */
  private static String compiler() {
    return Objects.requireNonNullElse(
        Strings.emptyToNull(System.getenv("CXX")), Runtimes.IS_WINDOWS ? "g++" : "c++");
  }

  /** Only Linux lets a running program deepen its stack. */
  private static List<String> stackOption() {
    if (Runtimes.IS_WINDOWS) {
      return List.of("-Wl,--stack,0x6000000");
    }
    return System.getProperty("os.name").startsWith("Mac")
        ? List.of("-Wl,-stack_size,0x6000000")
        : List.of();
  }

  private static Function functionOf(Path file, String code, MatchResult definition) {
    Deque<String> scopes = new ArrayDeque<>();
    for (Matcher scope = SCOPE.matcher(code).region(0, definition.start()); scope.find(); ) {
      if (scope.group().equals("}")) {
        scopes.pollLast();
      } else {
        scopes.add(scope.group(1) == null ? "" : scope.group(1) + "::");
      }
    }
    List<String> parameters =
        Splitter.onPattern(",(?![^<]*>)")
            .trimResults()
            .omitEmptyStrings()
            .splitToList(definition.group(2));
    return new Function(file, String.join("", scopes) + definition.group(1), parameters);
  }

  private static Function choose(List<Function> all) throws Fault {
    List<Function> named = all.stream().filter(Function::hasUsualName).toList();
    List<Function> fitting = named.isEmpty() ? all.stream().filter(Function::fits).toList() : named;
    if (fitting.size() != 1) {
      throw fitting.isEmpty()
          ? refusal("it has no main, and no function fits", all)
          : refusal("several functions fit", fitting);
    }
    return fitting.get(0);
  }

  private static Fault refusal(String cause, List<Function> found) {
    return new Fault(
        Fault.Kind.DOES_NOT_BUILD,
        cause
            + (found.isEmpty() ? "" : "\nIt has:")
            + found.stream()
                .limit(8)
                .map(each -> "\n  " + each.name + "(" + String.join(", ", each.parameters) + ")")
                .collect(joining())
            + "\n"
            + "This signature works:\n"
            + "  vector<int> ballPosition(vector<string>& maze, vector<int>& start,"
            + " vector<pair<long long, string>>& events, long long endTime)");
  }
}
