package org.tiltyard.contract;

import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.tiltyard.api.BallsSolver;
import org.tiltyard.api.Solvers;
import org.tiltyard.model.BallsOutcome;
import org.tiltyard.model.BallsProblem;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.Timeline;
import org.tiltyard.model.random.Mazes;

/**
 * What every {@link BallsSolver} must do, as JUnit tests to inherit like {@link
 * TiltSolverContract}.
 */
public abstract class BallsSolverContract {
  /** Returns a new instance of the solver under test. */
  protected abstract BallsSolver solver();

  /** Returns the latest end time to try. Return {@link Limits#MAX_TIME} if it finds cycles. */
  protected long latestTime() {
    return 1_000_000;
  }

  @Test
  public void canBeChosenByItsName() {
    BallsSolver found = Solvers.load().get(BallsSolver.class, solver().name());
    Assertions.assertEquals(solver().getClass(), found.getClass(), "another solver has this name");
  }

  @Test
  public void touchingBallsMoveAsATrain() {
    Assertions.assertEquals(new BallsOutcome(row(1, 2, 3), 0), rightward(row(0, 1, 2), row(), 1));
    Assertions.assertEquals(new BallsOutcome(row(3, 4, 5), 0), rightward(row(0, 2, 4), row(), 99));
  }

  @Test
  public void aHoleNeverFills() {
    Assertions.assertEquals(new BallsOutcome(row(2, 5), 1), rightward(row(0, 1, 4), row(3), 2));
    Assertions.assertEquals(new BallsOutcome(row(5), 2), rightward(row(0, 1, 4), row(3), 3));
  }

  @Test
  public void followsTheRulesOnSeededProblems() {
    BallsSolver solver = solver();
    for (long seed = 0; seed < 1500; seed++) {
      BallsProblem problem = seeded(new SeededRandom(seed));
      Assertions.assertEquals(
          bySeconds(problem), solver.solve(problem), () -> problem.maze().toRows() + " " + problem);
    }
  }

  @Test
  public void repeatsItsScheduleUntilTheLatestTime() {
    Timeline thereAndBack = Timeline.builder().at(0, Tilt.RIGHT).at(3, Tilt.LEFT).build();
    long lastRound = (latestTime() - 5) / 5 * 5;
    for (int second = 0; second <= 5; second++) {
      BallsProblem soon =
          new BallsProblem(
              Maze.of("........"),
              row(0, 2),
              row(),
              thereAndBack,
              OptionalLong.of(5),
              100L + second);
      BallsProblem late =
          new BallsProblem(
              soon.maze(), soon.balls(), row(), thereAndBack, soon.period(), lastRound + second);
      Assertions.assertEquals(bySeconds(soon), solver().solve(late), late::toString);
    }
  }

  private BallsOutcome rightward(List<Cell> balls, List<Cell> holes, long seconds) {
    Timeline right = Timeline.builder().at(0, Tilt.RIGHT).build();
    return solver()
        .solve(
            new BallsProblem(
                Maze.of("......"), balls, holes, right, OptionalLong.empty(), seconds));
  }

  private static List<Cell> row(int... cols) {
    return IntStream.of(cols).mapToObj(col -> new Cell(0, col)).toList();
  }

  /** Mixes short tilts with whole ones, few balls with a full board, and one round with many. */
  private static BallsProblem seeded(SeededRandom random) {
    Maze maze = PieceRules.maze(random.pick(List.of(4, 7, 11)), 4, random);
    int holes = random.pick(List.of(0, 0, 1, 3));
    List<Cell> cells =
        Mazes.openCells(
            maze, holes + random.nextInt(Math.min(30, maze.openCellCount() - holes + 1)), random);
    boolean repeats = random.chance(0.6);
    double shortShare = random.pick(List.of(0.0, 0.0, 0.3, 1.0));
    Timeline.Builder timeline = Timeline.builder();
    long time = repeats ? 0 : random.nextInt(3);
    for (int events = 1 + random.nextInt(7); events > 0; events--) {
      timeline.at(time, random.pick(List.of(Tilt.values())));
      time +=
          random.chance(shortShare)
              ? 1 + random.nextInt(4)
              : Math.max(maze.rows(), maze.cols()) - random.nextInt(2);
    }
    return new BallsProblem(
        maze,
        cells.subList(holes, cells.size()),
        cells.subList(0, holes),
        timeline.build(),
        repeats ? OptionalLong.of(time) : OptionalLong.empty(),
        random.nextLong(repeats ? 20 * time : time + 3));
  }

  private static BallsOutcome bySeconds(BallsProblem problem) {
    Map<Cell, Boolean> balls = PieceRules.pieces(problem.balls(), List.of());
    for (long second = 0; second < problem.endTime(); second++) {
      int event =
          problem.timeline().countBefore(second % problem.period().orElse(Long.MAX_VALUE) + 1) - 1;
      Tilt tilt = event < 0 ? Tilt.FLAT : problem.timeline().tilt(event);
      if (tilt != Tilt.FLAT) {
        balls =
            PieceRules.step(problem.maze(), problem.holes(), balls, tilt.direction().orElseThrow());
      }
    }
    return problem.outcome(List.copyOf(balls.keySet()));
  }
}
