package org.tiltyard.contract;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.tiltyard.api.PreparedMaze;
import org.tiltyard.api.Solvers;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;

/**
 * What every {@link TiltSolver} must do, as JUnit tests to inherit:
 *
 * <pre>{@code
 * class MySolverTest extends TiltSolverContract {
 *   protected TiltSolver solver() {
 *     return new MySolver();
 *   }
 * }
 * }</pre>
 *
 * <p>It needs JUnit Jupiter and nothing else. Times stay small enough for a solver that takes a
 * step for every second, unless {@link #latestTime()} says that it can do better.
 */
public abstract class TiltSolverContract {
  private static final Maze RING = Maze.of("#######", "#.....#", "#.###.#", "#.....#", "#######");

  /** Returns a new instance of the solver under test. */
  protected abstract TiltSolver solver();

  /** Returns the latest end time to try. Return {@link Limits#MAX_TIME} if idle time is free. */
  protected long latestTime() {
    return 10_000_000;
  }

  @Test
  public void canBeChosenByItsName() {
    TiltSolver solver = solver();
    TiltSolver found = Solvers.load().get(TiltSolver.class, solver.name());
    Assertions.assertEquals(solver.getClass(), found.getClass(), "another solver has this name");
  }

  @Test
  public void solvesTheClassicExamples() {
    expect(new Cell(1, 5), problem(RING, 1, 1, "0 right, 2 flat, 5 down, 8 right", 12));
    expect(new Cell(1, 1), problem(RING, 1, 5, "1 down, 3 left, 100 up", 103));
    expect(new Cell(1, 1), problem(Maze.of("..", ".."), 0, 0, "0 left, 1 down, 2 right, 4 up", 4));
  }

  @Test
  public void isFlatBeforeTheFirstEvent() {
    expect(new Cell(1, 1), problem(RING, 1, 1, "", 100));
    expect(new Cell(1, 2), problem(RING, 1, 1, "99 right", 100));
  }

  @Test
  public void ignoresEventsAtOrAfterTheEndTime() {
    expect(new Cell(1, 1), problem(RING, 1, 1, "0 right", 0));
    expect(new Cell(1, 3), problem(RING, 1, 1, "0 right, 2 left", 2));
    expect(new Cell(1, 3), problem(RING, 1, 1, "0 right, 50 left", 2));
  }

  @Test
  public void stopsAtThinWallsFromBothSides() {
    Maze maze = Maze.builder().addRow("....").addWall(0, 1, Direction.RIGHT).build();
    expect(new Cell(0, 1), problem(maze, 0, 0, "0 right", 9));
    expect(new Cell(0, 2), problem(maze, 0, 3, "0 left", 9));
  }

  @Test
  public void followsEveryShortTimelineOnEveryTinyMaze() {
    TiltSolver solver = solver();
    ContractCases.everyTinyProblem(problem -> check(solver, problem));
  }

  @Test
  public void followsTheRulesOnSeededProblems() {
    TiltSolver solver = solver();
    for (long seed = 0; seed < 400; seed++) {
      check(solver, ContractCases.seeded(seed));
    }
  }

  @Test
  public void rollsAlongCorridorsUpToTheLimit() {
    TiltSolver solver = solver();
    ContractCases.longCorridors(problem -> check(solver, problem));
  }

  @Test
  public void handlesTheLatestTimes() {
    long end = latestTime();
    expect(new Cell(1, 5), problem(RING, 1, 1, "0 right", end));
    expect(new Cell(1, 3), problem(RING, 1, 1, "0 right, " + (end - 2) + " left", end));
    // A duration that is cast to int comes out as 1.
    long wraps = Math.min(end, (1L << 32) + 1);
    expect(new Cell(1, 5), problem(RING, 1, 1, "0 right, " + wraps + " flat", end));
  }

  @Test
  public void answersManyTimelinesOnOnePreparedMaze() {
    TiltSolver solver = solver();
    for (long seed = 0; seed < 40; seed++) {
      Maze maze = ContractCases.seeded(seed).maze();
      PreparedMaze prepared = solver.prepare(maze);
      // Work on another maze must not disturb the prepared one.
      check(solver, ContractCases.seeded(seed + 1));
      for (int round = 0; round < 5; round++) {
        TiltProblem problem = ContractCases.seeded(maze, new SeededRandom(5 * seed + round));
        Cell actual = prepared.solve(problem.start(), problem.timeline(), problem.endTime());
        Assertions.assertEquals(bySeconds(problem), actual, () -> "prepared: " + describe(problem));
      }
    }
  }

  private void expect(Cell expected, TiltProblem problem) {
    Assertions.assertEquals(expected, solver().solve(problem), () -> describe(problem));
  }

  private static void check(TiltSolver solver, TiltProblem problem) {
    Assertions.assertEquals(bySeconds(problem), solver.solve(problem), () -> describe(problem));
  }

  /** The rules, word for word. */
  private static Cell bySeconds(TiltProblem problem) {
    Timeline timeline = problem.timeline();
    Cell ball = problem.start();
    Optional<Direction> direction = Optional.empty();
    int next = 0;
    for (long second = 0; second < problem.endTime(); second++) {
      if (next < timeline.size() && timeline.time(next) == second) {
        direction = timeline.tilt(next++).direction();
      }
      if (direction.isPresent() && problem.maze().canStep(ball, direction.get())) {
        ball = ball.step(direction.get());
      }
    }
    return ball;
  }

  private static TiltProblem problem(Maze maze, int row, int col, String events, long endTime) {
    Timeline.Builder timeline = Timeline.builder();
    for (String event : Splitter.on(", ").omitEmptyStrings().split(events)) {
      List<String> words = Splitter.on(' ').splitToList(event);
      timeline.at(Long.parseLong(words.get(0)), Tilt.named(words.get(1)).orElseThrow());
    }
    return new TiltProblem(maze, new Cell(row, col), timeline.build(), endTime);
  }

  private static String describe(TiltProblem problem) {
    Maze maze = problem.maze();
    return "%s, start %s, events %s, end time %s"
        .formatted(
            maze.cellCount() <= 100 ? maze.toRows() : maze,
            problem.start(),
            problem.timeline(),
            problem.endTime());
  }
}
