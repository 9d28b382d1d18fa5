package org.tiltyard.api;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The solvers found through {@link java.util.ServiceLoader}, on the class path and in plug-ins. A
 * broken plug-in is reported in {@link #warnings()}, and the other plug-ins still load.
 *
 * <pre>{@code
 * Cell end = Solvers.load().get(TiltSolver.class, "jump").solve(problem);
 * }</pre>
 */
public final class Solvers {
  /** The name that stands for every solver. No solver can have it. */
  public static final String ALL = "all";

  private final Map<Class<?>, List<Discovered<?>>> byType;
  private final List<LoadFailure> failures;

  private Solvers(Map<Class<?>, List<Discovered<?>>> byType, List<LoadFailure> failures) {
    this.byType = byType;
    this.failures = failures;
  }

  /**
   * Returns solvers that have already been made and named, such as stand-ins for other processes.
   */
  public static Solvers of(Map<ProblemKind<?>, List<Discovered<?>>> solvers) {
    Map<Class<?>, List<Discovered<?>>> byType = new HashMap<>();
    solvers.forEach((problem, found) -> byType.put(problem.solverType(), List.copyOf(found)));
    return new Solvers(byType, List.of());
  }

  /** Finds the solvers on the class path. */
  public static Solvers load() {
    return load(List.of());
  }

  /**
   * Finds the solvers on the class path, then those in the plug-ins. Their constructors run in this
   * process.
   *
   * @param plugins jars, class folders and folders of jars
   */
  public static Solvers load(List<Path> plugins) {
    Discovery discovery = new Discovery();
    discovery.scanClassPath();
    plugins.forEach(discovery::scanPlugins);
    return new Solvers(discovery.solvers(), discovery.failures());
  }

  /**
   * Returns the solver of that type and name.
   *
   * @throws UnknownSolverException if there is none
   */
  public <S extends Solver> S get(Class<S> type, String name) {
    return find(type, name).solver();
  }

  /**
   * Returns the solver of that type and name, with its origin.
   *
   * @throws UnknownSolverException if there is none
   */
  public <S extends Solver> Discovered<S> find(Class<S> type, String name) {
    List<Discovered<S>> known = all(type);
    for (Discovered<S> candidate : known) {
      if (candidate.name().equals(name)) {
        return candidate;
      }
    }
    throw new UnknownSolverException(name, Lists.transform(known, Discovered::name));
  }

  /** Returns the solvers of that type in the order found: the class path's, then the plug-ins'. */
  public <S extends Solver> List<Discovered<S>> all(Class<S> type) {
    ImmutableList.Builder<Discovered<S>> solvers = ImmutableList.builder();
    for (Discovered<?> found : byType.getOrDefault(type, List.of())) {
      solvers.add(new Discovered<>(found.name(), type.cast(found.solver()), found.plugin()));
    }
    return solvers.build();
  }

  /** Returns a message for each thing that failed to load, naming its file and the fix. */
  public List<String> warnings() {
    return failures.stream().map(LoadFailure::toString).toList();
  }

  /** Returns the same failures as values. */
  public List<LoadFailure> failures() {
    return failures;
  }
}
