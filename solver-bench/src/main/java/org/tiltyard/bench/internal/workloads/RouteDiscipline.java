package org.tiltyard.bench.internal.workloads;

import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tiltyard.api.PreparedRoutes;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.api.Solver;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.TextInput;
import org.tiltyard.judge.internal.Referee;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;
import org.tiltyard.model.random.MazeRecipe;
import org.tiltyard.model.random.Mazes;
import org.tiltyard.model.random.Puzzles;
import org.tiltyard.reference.RouteOptimum;
import org.tiltyard.reference.Trajectory;

/**
 * The route workloads: hard puzzles on several shapes and under several rules, a near goal in a
 * large maze, and a sweep of the side.
 */
public final class RouteDiscipline implements Discipline {
  private static final int STARTS = 8;
  private static final RouteRules ROLL_CELLS =
      new RouteRules(RouteRules.Moves.ROLL, RouteRules.Arrive.STOP, RouteRules.Minimize.CELLS);
  private static final RouteRules STEER_CELLS =
      new RouteRules(RouteRules.Moves.STEER, RouteRules.Arrive.PASS, RouteRules.Minimize.CELLS);
  private static final RouteRules STEER_TILTS =
      new RouteRules(RouteRules.Moves.STEER, RouteRules.Arrive.PASS, RouteRules.Minimize.TILTS);

  private record Shape(String name, MazeRecipe.Algorithm algorithm, double share) {
    Maze make(int side, long seed) {
      return new MazeRecipe(algorithm, side, side, false, share).make(seed);
    }
  }

  private static final Shape ICE = new Shape("5% rocks", MazeRecipe.Algorithm.ROCKS, 0.05);
  private static final Shape SPARSE = new Shape("0.3% rocks", MazeRecipe.Algorithm.ROCKS, 0.003);
  private static final Shape DENSE = new Shape("25% rocks", MazeRecipe.Algorithm.ROCKS, 0.25);
  private static final Shape CORRIDORS =
      new Shape("corridors", MazeRecipe.Algorithm.BACKTRACKER, 1);

  /** For {@link java.util.ServiceLoader}. */
  public RouteDiscipline() {}

  @Override
  public ProblemKind<?> problem() {
    return ProblemKind.ROUTE;
  }

  @Override
  public List<String> entryGroups() {
    return Referee.of(problem(), 0, List.of()).usualGroups().stream()
        .filter(group -> !group.equals("scale"))
        .toList();
  }

  @Override
  public List<Workload> workloads(Choices choices) {
    long seed = choices.seed();
    List<Workload> all =
        Lists.newArrayList(
            headline("ice", ICE, 640, RouteRules.USUAL, seed),
            headline("long rolls", SPARSE, 2000, RouteRules.USUAL, seed));
    if (!choices.quick()) {
      all.addAll(
          List.of(
              headline("small", DENSE, 20, RouteRules.USUAL, seed),
              headline("corridors", CORRIDORS, 501, RouteRules.USUAL, seed),
              headline("fewest cells", ICE, 640, ROLL_CELLS, seed),
              headline("steer, cells", DENSE, 500, STEER_CELLS, seed),
              headline("steer, tilts", DENSE, 500, STEER_TILTS, seed),
              new Workload(
                  "near goal",
                  "2000 x 2000 with 5% rocks, and a goal a few tilts away",
                  ICE.name(),
                  "",
                  0,
                  false,
                  true,
                  () -> puzzles(ICE.make(2000, seed), seed, RouteDiscipline::nearGoal))));
    }
    choices
        .files()
        .forEach(
            file ->
                all.add(
                    new Workload(
                        file.toString(),
                        "your own problems",
                        "",
                        "",
                        0,
                        false,
                        false,
                        () -> new Problems(read(file)))));
    for (Shape shape : choices.quick() ? List.of(ICE) : List.of(ICE, DENSE, CORRIDORS)) {
      for (int side :
          choices.quick() ? List.of(100, 300, 1000) : List.of(100, 250, 500, 1000, 2000)) {
        all.add(
            new Workload(
                shape.name() + ", maze side " + side,
                RouteRules.USUAL.toString(),
                shape.name(),
                "maze side",
                side,
                false,
                false,
                () -> hardest(shape.make(side, seed), RouteRules.USUAL, seed)));
      }
    }
    return all;
  }

  private static Workload headline(
      String title, Shape shape, int side, RouteRules rules, long seed) {
    boolean isUsual = rules.equals(RouteRules.USUAL);
    return new Workload(
        title,
        side + " x " + side + " with " + shape.name() + "; " + rules,
        shape.name(),
        "",
        0,
        isUsual,
        isUsual,
        () -> hardest(shape.make(side, seed), rules, seed));
  }

  private static Problems hardest(Maze maze, RouteRules rules, long seed) {
    return puzzles(maze, seed, (board, start) -> Puzzles.hardest(board, start, rules));
  }

  private static Problems puzzles(
      Maze maze, long seed, BiFunction<Maze, Cell, RouteProblem> fromStart) {
    SeededRandom random = new SeededRandom(seed);
    // The branch predictor would learn a few small puzzles by heart.
    int count = Math.max(STARTS, 100_000 / maze.cellCount());
    return new Problems(
        Stream.generate(() -> fromStart.apply(maze, Mazes.anyOpenCell(maze, random)))
            .limit(count)
            .toList());
  }

  private static RouteProblem nearGoal(Maze maze, Cell start) {
    Timeline tilts =
        Timeline.builder()
            .at(0, Tilt.RIGHT)
            .at(10_000, Tilt.DOWN)
            .at(20_000, Tilt.RIGHT)
            .at(30_000, Tilt.UP)
            .build();
    return new RouteProblem(
        maze, start, Trajectory.of(new TiltProblem(maze, start, tilts, 40_000)).end());
  }

  private static List<RouteProblem> read(Path file) {
    try (TextInput input = TextInput.open(file)) {
      return new MazeFileReader(input).readRoutes();
    }
  }

  private record Problems(List<RouteProblem> problems) implements Workload.Task {
    @Override
    public Maze maze() {
      return problems.get(0).maze();
    }

    @Override
    public List<Workload.Call> calls(Solver solver, boolean prepared) {
      RoutePlanner planner = (RoutePlanner) solver;
      if (!problems.stream().map(RouteProblem::rules).allMatch(planner::supports)
          || (prepared && !Workload.prepares(planner))) {
        return List.of();
      }
      if (!prepared) {
        return problems.stream()
            .map(problem -> checked(problem, () -> planner.plan(problem)))
            .toList();
      }
      PreparedRoutes routes = planner.prepare(maze());
      return problems.stream()
          .map(
              problem ->
                  checked(
                      problem,
                      () -> routes.plan(problem.start(), problem.goals(), problem.rules())))
          .toList();
    }

    private static Workload.Call checked(RouteProblem problem, Supplier<Object> call) {
      return new Workload.Call(
          call,
          Optional.of(
              answer ->
                  answer instanceof Optional<?> route
                      ? RouteOptimum.of(problem).mistakeIn(route.map(Route.class::cast))
                      : Optional.of("it answered null")));
    }
  }
}
