package org.tiltyard.bench.internal.jmh;

import com.google.common.base.Splitter;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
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
  /** Jars, class folders and folders of jars, separated as on a class path. */
  private static final String PLUGINS = "tiltyard.plugins";

  /**
   * The solver's class. {@code tiltyard bench} sets it, since it has already resolved the solver,
   * and its parameter is then only the name in the report.
   */
  private static final String CLASS = "tiltyard.bench.class";

  private SolverLookup() {}

  /** Returns the options with which {@code tiltyard bench} starts a JVM for that solver. */
  public static List<String> flagsFor(String solverClass, Optional<Path> plugin) {
    return List.of(
        "-D" + CLASS + "=" + ParameterText.escape(solverClass),
        "-D" + PLUGINS + "=" + plugin.map(path -> path.toAbsolutePath().toString()).orElse(""));
  }

  /** Returns the solver. If there is none of that name, the exception lists the known ones. */
  public static <S extends Solver> S find(ProblemKind<S> problem, String parameter) {
    List<Path> plugins =
        Splitter.on(File.pathSeparatorChar)
            .omitEmptyStrings()
            .splitToStream(System.getProperty(PLUGINS, ""))
            .map(Path::of)
            .toList();
    String solverClass = System.getProperty(CLASS);
    if (solverClass != null) {
      endWithParent();
    }
    Solvers solvers = Solvers.load(plugins);
    solvers.warnings().forEach(warning -> System.err.println("warning: " + warning));
    if (solverClass == null) {
      return solvers.get(problem.solverType(), ParameterText.unescape(parameter));
    }
    return solvers.all(problem.solverType()).stream()
        .filter(found -> found.plugin().isEmpty() == plugins.isEmpty())
        .map(Discovered::solver)
        .filter(solver -> solver.getClass().getName().equals(ParameterText.unescape(solverClass)))
        .findFirst()
        .orElseThrow();
  }

  /**
   * Does the same for a benchmark of prepared mazes. Under {@code tiltyard bench}, a solver with no
   * {@code prepare} of its own declines, since its figure would only repeat the cold one.
   */
  static <S extends Solver> S findPreparing(ProblemKind<S> problem, String parameter) {
    S solver = find(problem, parameter);
    if (System.getProperty(CLASS) != null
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
