package org.tiltyard.bench.internal.jmh;

import java.util.Optional;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.tiltyard.api.PreparedRoutes;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.bench.internal.workload.Problems;
import org.tiltyard.bench.internal.workload.RouteWorkloads;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;

/**
 * How long does a planner take to find the cheapest route? It is built like {@link TiltBenchmark}.
 *
 * <pre>
 * java -jar benchmarks.jar RouteBenchmark.cold -p workload=ice,ice-side2000
 * </pre>
 */
public class RouteBenchmark extends UsualSettings {
  /** JMH runs every combination of these values, or of those given with {@code -p}. */
  @State(Scope.Thread)
  public abstract static class Parameters {
    @Param({"naive", "jump"})
    public String solver;

    /** {@link RouteWorkloads} has these names and more. */
    @Param({"ice", "sparse", "corridors", "steerCells"})
    public String workload;

    @Param("1")
    public long seed;
  }

  /** A planner, and puzzles that it has solved correctly. */
  @State(Scope.Thread)
  public static class Cold extends Parameters {
    RoutePlanner planner;
    Rotation<RouteProblem> puzzles;

    @Setup
    public void setUp() {
      planner = SolverLookup.find(ProblemKind.ROUTE, solver);
      puzzles =
          Answers.checkRoutes(RouteWorkloads.problems(workload, seed), planner, planner::plan);
    }
  }

  /** Times the whole search, with any tables that it builds. */
  @Benchmark
  public Optional<Route> cold(Cold state) {
    return state.planner.plan(state.puzzles.next());
  }

  /** Like {@link Cold}, but with the work on the maze done before the clock starts. */
  @State(Scope.Thread)
  public static class Prepared extends Parameters {
    PreparedRoutes routes;
    Rotation<RouteProblem> puzzles;

    @Setup
    public void setUp() {
      RoutePlanner planner = SolverLookup.findPreparing(ProblemKind.ROUTE, solver);
      Problems<RouteProblem> all = RouteWorkloads.problems(workload, seed);
      routes = SetupFailure.blameSolver(all.onlyMaze(), planner::prepare);
      puzzles =
          Answers.checkRoutes(
              all, planner, each -> routes.plan(each.start(), each.goals(), each.rules()));
    }
  }

  /** Times one more search on a maze that the planner has seen. */
  @Benchmark
  public Optional<Route> prepared(Prepared state) {
    RouteProblem puzzle = state.puzzles.next();
    return state.routes.plan(puzzle.start(), puzzle.goals(), puzzle.rules());
  }
}
