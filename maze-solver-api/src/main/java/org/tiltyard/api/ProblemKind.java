package org.tiltyard.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import org.tiltyard.api.internal.PathContents;

/**
 * One of the problems that plug-ins solve.
 *
 * @param <S> the interface that its solvers implement
 */
public class ProblemKind<S extends Solver> {
  public static final ProblemKind<TiltSolver> TILT =
      new ProblemKind<>("tilt", TiltSolver.class, "jump");

  public static final ProblemKind<ChaseStrategy> CHASE =
      new ProblemKind<>("chase", ChaseStrategy.class, "optimal");

  public static final ProblemKind<RoutePlanner> ROUTE =
      new ProblemKind<>("route", RoutePlanner.class, "jump");
  public static final ProblemKind<BallsSolver> BALLS =
      new ProblemKind<>("balls", BallsSolver.class, "jump");
  public static final ProblemKind<SinkPlanner> SINK =
      new ProblemKind<>("sink", SinkPlanner.class, "jump");

  private final String name;
  private final Class<S> solverType;
  private final String defaultSolver;

  /**
   * Makes a problem from outside the engine. Name its class in {@code
   * META-INF/services/org.tiltyard.api.ProblemKind} on the class path.
   */
  protected ProblemKind(String name, Class<S> solverType, String defaultSolver) {
    this.name = name;
    this.solverType = solverType;
    this.defaultSolver = defaultSolver;
  }

  /** The search waits until the first call, since it makes instances of this class. */
  private static final class All {
    static final List<ProblemKind<?>> KINDS = find();

    private static List<ProblemKind<?>> find() {
      List<ProblemKind<?>> kinds = new ArrayList<>(List.of(TILT, CHASE, ROUTE, BALLS, SINK));
      for (ProblemKind<?> other :
          ServiceLoader.load(ProblemKind.class, ProblemKind.class.getClassLoader())) {
        kinds.add(other);
      }
      return List.copyOf(kinds);
    }
  }

  public static List<ProblemKind<?>> all() {
    return All.KINDS;
  }

  /** Returns the problem with that name, in any letter case, if there is one. */
  public static Optional<ProblemKind<?>> named(String name) {
    return all().stream().filter(kind -> kind.name.equalsIgnoreCase(name)).findAny();
  }

  public final String name() {
    return name;
  }

  public final Class<S> solverType() {
    return solverType;
  }

  /** Returns the name of the solver that commands use unless told otherwise. */
  public final String defaultSolver() {
    return defaultSolver;
  }

  /** Returns the path, within a jar, of the file that lists this problem's solvers. */
  String servicesFile() {
    return PathContents.SERVICES_FOLDER + solverType.getName();
  }

  @Override
  public final String toString() {
    return name;
  }
}
