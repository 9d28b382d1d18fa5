package org.tiltyard.contract;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.tiltyard.api.SinkPlanner;
import org.tiltyard.api.Solvers;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.SinkProblem;
import org.tiltyard.model.random.Mazes;

/**
 * What every {@link SinkPlanner} must do, as JUnit tests to inherit like {@link
 * TiltSolverContract}.
 */
public abstract class SinkPlannerContract {
  /** Returns a new instance of the planner under test. */
  protected abstract SinkPlanner planner();

  @Test
  public void canBeChosenByItsName() {
    SinkPlanner found = Solvers.load().get(SinkPlanner.class, planner().name());
    Assertions.assertEquals(
        planner().getClass(), found.getClass(), "another planner has this name");
  }

  @Test
  public void withNoBallThePlanIsEmpty() {
    Assertions.assertEquals(Optional.of(List.of()), planInARow("B.@"));
  }

  @Test
  public void aBlockerMayNotFollowTheLastBall() {
    Assertions.assertEquals(Optional.empty(), planInARow("BO@"));
    Assertions.assertEquals(Optional.of(List.of(Direction.RIGHT)), planInARow("OO@B"));
  }

  @Test
  public void findsTheFewestTiltsOnSeededPuzzles() {
    SinkPlanner planner = planner();
    for (long seed = 0; seed < 400; seed++) {
      SeededRandom random = new SeededRandom(seed);
      boolean isLarge = seed % 10 == 0;
      Maze maze = PieceRules.maze(isLarge ? 14 : 6, 8, random);
      int balls = 1 + random.nextInt(isLarge ? 2 : 3);
      int pieces = balls + random.nextInt(isLarge ? 2 : 4);
      List<Cell> cells = Mazes.openCells(maze, pieces + 1 + random.nextInt(2), random);
      SinkProblem problem =
          new SinkProblem(
              maze,
              cells.subList(0, balls),
              cells.subList(balls, pieces),
              cells.subList(pieces, cells.size()));
      Optional<List<Direction>> plan = planner.plan(problem).plan();
      String description = maze.toRows() + " " + problem;
      Assertions.assertEquals(Optional.empty(), plan.flatMap(problem::faultIn), description);
      Assertions.assertEquals(fewestTilts(problem), plan.map(List::size), description);
    }
  }

  private Optional<List<Direction>> planInARow(String row) {
    Function<Character, List<Cell>> marked =
        mark ->
            IntStream.range(0, row.length())
                .filter(col -> row.charAt(col) == mark)
                .mapToObj(col -> new Cell(0, col))
                .toList();
    return planner()
        .plan(
            new SinkProblem(
                Maze.of(".".repeat(row.length())),
                marked.apply('O'),
                marked.apply('B'),
                marked.apply('@')))
        .plan();
  }

  private static Optional<Integer> fewestTilts(SinkProblem problem) {
    Set<Map<Cell, Boolean>> layer = Set.of(PieceRules.pieces(problem.balls(), problem.blockers()));
    Set<Map<Cell, Boolean>> seen = new HashSet<>(layer);
    for (int tilts = 0; !layer.isEmpty(); tilts++) {
      Set<Map<Cell, Boolean>> next = new HashSet<>();
      for (Map<Cell, Boolean> state : layer) {
        if (!state.containsValue(true)) {
          return Optional.of(tilts);
        }
        for (Direction way : Direction.values()) {
          Map<Cell, Boolean> rested = state;
          for (Map<Cell, Boolean> before = null; !rested.equals(before); ) {
            before = rested;
            rested = PieceRules.step(problem.maze(), problem.holes(), before, way);
          }
          if (Collections.frequency(rested.values(), false) == problem.blockers().size()
              && seen.add(rested)) {
            next.add(rested);
          }
        }
      }
      layer = next;
    }
    return Optional.empty();
  }
}
