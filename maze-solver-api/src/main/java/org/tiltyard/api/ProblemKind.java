package org.tiltyard.api;

import java.util.List;
import java.util.Optional;
import org.tiltyard.api.internal.PathContents;

/**
 * One of the problems that plug-ins solve.
 *
 * @param <S> the interface that its solvers implement
 */
public final class ProblemKind<S extends Solver> {
  public static final ProblemKind<TiltSolver> TILT =
      new ProblemKind<>("tilt", TiltSolver.class, "jump");

  public static final ProblemKind<ChaseStrategy> CHASE =
      new ProblemKind<>("chase", ChaseStrategy.class, "optimal");

  public static final ProblemKind<RoutePlanner> ROUTE =
      new ProblemKind<>("route", RoutePlanner.class, "jump");

  private final String name;
  private final Class<S> solverType;
  private final String defaultSolver;

  private ProblemKind(String name, Class<S> solverType, String defaultSolver) {
    this.name = name;
    this.solverType = solverType;
    this.defaultSolver = defaultSolver;
  }

  public static List<ProblemKind<?>> all() {
    return List.of(TILT, CHASE, ROUTE);
  }

  /** Returns the problem with that name, in any letter case, if there is one. */
  public static Optional<ProblemKind<?>> named(String name) {
    return all().stream().filter(kind -> kind.name.equalsIgnoreCase(name)).findAny();
  }

  public String name() {
    return name;
  }

  public Class<S> solverType() {
    return solverType;
  }

  /** Returns the name of the solver that commands use unless told otherwise. */
  public String defaultSolver() {
    return defaultSolver;
  }

  /** Returns the path, within a jar, of the file that lists this problem's solvers. */
  String servicesFile() {
    return PathContents.SERVICES_FOLDER + solverType.getName();
  }

  @Override
  public String toString() {
    return name;
  }
}
