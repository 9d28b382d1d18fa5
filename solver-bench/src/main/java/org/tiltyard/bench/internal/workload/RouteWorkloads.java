package org.tiltyard.bench.internal.workload;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.util.List;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;
import org.tiltyard.model.random.MazeRecipe;
import org.tiltyard.model.random.Mazes;
import org.tiltyard.model.random.Puzzles;
import org.tiltyard.reference.Trajectory;

/**
 * Makes route puzzles from a workload's name, to which {@code -sideN} may be added, and for other
 * rules {@code -steer}, {@code -stop} and {@code -cells}. The goal is the cell that takes the most
 * tilts to reach from a random start. In {@code near} it is at most four tilts away.
 */
public final class RouteWorkloads {
  private static final int MIN_PUZZLES = 8;

  /**
   * The timed calls rotate through puzzles with about this many cells in all, because the branch
   * predictor would memorize a few small puzzles.
   */
  private static final int ROTATED_CELLS = 100_000;

  private static final RouteRules ROLL_CELLS =
      new RouteRules(RouteRules.Moves.ROLL, RouteRules.Arrive.STOP, RouteRules.Minimize.CELLS);
  private static final RouteRules STEER_CELLS =
      new RouteRules(RouteRules.Moves.STEER, RouteRules.Arrive.PASS, RouteRules.Minimize.CELLS);
  private static final RouteRules STEER_TILTS =
      new RouteRules(RouteRules.Moves.STEER, RouteRules.Arrive.PASS, RouteRules.Minimize.TILTS);

  public static final ImmutableList<String> SHAPES =
      ImmutableList.of("open", "ice", "sparse", "dense", "corridors");

  private static final Shape OPEN = new Shape("open board", MazeRecipe.Algorithm.ROCKS, 0);
  private static final Shape ICE = new Shape("5% rocks", MazeRecipe.Algorithm.ROCKS, 0.05);
  private static final Shape SPARSE = new Shape("0.3% rocks", MazeRecipe.Algorithm.ROCKS, 0.003);
  private static final Shape DENSE = new Shape("25% rocks", MazeRecipe.Algorithm.ROCKS, 0.25);
  private static final Shape CORRIDORS =
      new Shape("corridors", MazeRecipe.Algorithm.BACKTRACKER, 1);

  private static final ImmutableMap<String, Puzzle> PUZZLES =
      ImmutableMap.of(
          "open",
          new Puzzle(OPEN, 500, RouteRules.USUAL, false),
          "ice",
          new Puzzle(ICE, 640, RouteRules.USUAL, false),
          "sparse",
          new Puzzle(SPARSE, 2000, RouteRules.USUAL, false),
          "dense",
          new Puzzle(DENSE, 500, RouteRules.USUAL, false),
          "corridors",
          new Puzzle(CORRIDORS, 501, RouteRules.USUAL, false),
          "rollCells",
          new Puzzle(ICE, 640, ROLL_CELLS, false),
          "steerCells",
          new Puzzle(DENSE, 500, STEER_CELLS, false),
          "steerTilts",
          new Puzzle(DENSE, 500, STEER_TILTS, false),
          "near",
          new Puzzle(ICE, 2000, RouteRules.USUAL, true));

  /** A kind of maze. */
  public record Shape(String title, MazeRecipe.Algorithm algorithm, double share) {}

  /** The maze, size and rules that a workload's name stands for. */
  public record Puzzle(Shape shape, int side, RouteRules rules, boolean hasNearGoal) {}

  private RouteWorkloads() {}

  public static Problems<RouteProblem> problems(String workload, long seed) {
    return WorkloadFile.read(workload, input -> new MazeFileReader(input).readRoutes())
        .map(puzzles -> Problems.of(puzzles, RouteProblem::maze))
        .orElseGet(() -> generate(parse(workload), seed));
  }

  public static Puzzle parse(String workload) {
    WorkloadName<Puzzle> name =
        WorkloadName.parse(workload, PUZZLES, List.of("side"), List.of("steer", "stop", "cells"));
    Puzzle usual = name.base();
    RouteRules rules =
        new RouteRules(
            name.has("steer") ? RouteRules.Moves.STEER : usual.rules().moves(),
            name.has("stop") ? RouteRules.Arrive.STOP : usual.rules().arrive(),
            name.has("cells") ? RouteRules.Minimize.CELLS : usual.rules().minimize());
    return new Puzzle(
        usual.shape(), name.intSize("side", usual.side()), rules, usual.hasNearGoal());
  }

  /**
   * Returns the suffix, such as {@code -steer-cells}, that selects those rules in a workload's
   * name.
   */
  public static String suffixOf(RouteRules rules) {
    return (rules.steers() ? "-steer" : "")
        + (rules.catches() ? "" : "-stop")
        + (rules.minimize() == RouteRules.Minimize.CELLS ? "-cells" : "");
  }

  private static Problems<RouteProblem> generate(Puzzle puzzle, long seed) {
    Shape shape = puzzle.shape();
    Maze maze =
        new MazeRecipe(shape.algorithm(), puzzle.side(), puzzle.side(), false, shape.share())
            .make(seed);
    return Problems.generate(
        maze,
        Math.max(MIN_PUZZLES, ROTATED_CELLS / maze.cellCount()),
        seed,
        random -> {
          Cell start = Mazes.anyOpenCell(maze, random);
          return puzzle.hasNearGoal()
              ? withNearGoal(maze, start)
              : Puzzles.hardest(maze, start, puzzle.rules());
        });
  }

  private static RouteProblem withNearGoal(Maze maze, Cell start) {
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
}
