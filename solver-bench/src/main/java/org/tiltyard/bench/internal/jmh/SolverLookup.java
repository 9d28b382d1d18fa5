package org.tiltyard.bench.internal.jmh;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.tiltyard.api.Discovered;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solver;
import org.tiltyard.api.Solvers;
import org.tiltyard.bench.internal.workload.ParameterText;

/**
 * Finds the solver that a benchmark's {@code solver} parameter names, through {@link
 * java.util.ServiceLoader}. JMH passes system properties on to its forks, so this adds a plug-in:
 *
 * <pre>
 * java -Dtiltyard.plugins=mine.jar -jar benchmarks.jar TiltBenchmark.cold -p solver=mine
 * </pre>
 */
public final class SolverLookup {
  /** Jars, class folders and folders of jars, parted as on a class path. */
  private static final String PLUGINS = "tiltyard.plugins";

  /**
   * The name that the solver gives itself. {@code tiltyard bench} sets it, because its parameter is
   * the name in the report, which tells apart two solvers that call themselves the same.
   */
  private static final String OWN_NAME = "tiltyard.bench.solver";

  private SolverLookup() {}

  /** Returns the options with which {@code tiltyard bench} starts a JVM for that solver. */
  public static List<String> flagsFor(String ownName, List<Path> plugins) {
    return List.of(
        "-D" + OWN_NAME + "=" + ParameterText.escape(ownName),
        "-D"
            + PLUGINS
            + "="
            + plugins.stream()
                .map(plugin -> plugin.toAbsolutePath().toString())
                .collect(joining(File.pathSeparator)));
  }

  /** Returns the solver. If there is none of that name, the exception lists the known ones. */
  public static <S extends Solver> S find(ProblemKind<S> problem, String parameter) {
    List<Path> plugins =
        Splitter.on(File.pathSeparatorChar)
            .omitEmptyStrings()
            .splitToStream(System.getProperty(PLUGINS, ""))
            .map(Path::of)
            .toList();
    String ownName = System.getProperty(OWN_NAME);
    if (ownName != null) {
      endWithParent();
    }
    Solvers solvers = Solvers.load(plugins);
    solvers.warnings().forEach(warning -> System.err.println("warning: " + warning));
    if (ownName == null) {
      return solvers.get(problem.solverType(), ParameterText.unescape(parameter));
    }
    return solvers.all(problem.solverType()).stream()
        .filter(found -> found.plugin().isEmpty() == plugins.isEmpty())
        .map(Discovered::solver)
        .filter(solver -> solver.name().equals(ParameterText.unescape(ownName)))
        .findFirst()
        .orElseThrow();
  }

  /**
   * Does the same for a benchmark of prepared mazes. Under {@code tiltyard bench}, a solver with no
   * {@code prepare} of its own declines, since its figure would only repeat the cold one.
   */
  static <S extends Solver> S findPreparing(ProblemKind<S> problem, String parameter) {
    S solver = find(problem, parameter);
    if (System.getProperty(OWN_NAME) != null
        && Stream.of(solver.getClass().getMethods())
            .noneMatch(method -> method.getName().equals("prepare") && !method.isDefault())) {
      throw new SetupFailure(SetupFailure.Reason.DECLINED, "does not prepare");
    }
    return solver;
  }

  /** If {@code tiltyard bench} is killed, no watchdog is left to end a solver that hangs. */
  @SuppressWarnings("FutureReturnValueIgnored") // Nothing comes after a halt.
  private static void endWithParent() {
    ProcessHandle.current()
        .parent()
        .ifPresent(parent -> parent.onExit().thenRun(() -> Runtime.getRuntime().halt(1)));
  }
}
