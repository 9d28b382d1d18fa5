package org.tiltyard.jump;

import java.util.OptionalLong;
import org.tiltyard.api.PreparedMaze;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.jump.internal.runs.Runs;
import org.tiltyard.jump.internal.tilt.EventPlayer;
import org.tiltyard.jump.internal.tilt.RestingCells;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.TiltProblem;

/**
 * The jump of {@link PlainJumpSolver}, tuned. Each trick has a class, which gives its reason:
 *
 * <ul>
 *   <li>This class walks cell by cell until building {@code Runs} would be cheaper than walking on.
 *   <li>The runs are {@code ByteRuns} on a small maze, with sides of up to 128. On a large maze
 *       they are {@code BitRuns}, or {@code ShortRuns} if the maze is prepared or has more events
 *       than cells. A prepared maze of up to 65,536 cells adds {@code RestingCells}.
 *   <li>{@code EventBlocks} finds the events that cannot change the answer, 64 at a time, and
 *       {@code EventPlayer} plays only the rest.
 * </ul>
 *
 * <p>The tables are built whole, though on the four classic shapes the ball uses under 3% of the
 * runs. Filling them on demand adds a branch to each look-up. That gains under 20% where the ball
 * stays in a few corridors, and loses more among a few walls, where each first visit is
 * mispredicted.
 *
 * <p>Time is O(C + E) and space O(C), for C cells and E events. Nothing is allocated for an event,
 * and no result or table carries over from one call to the next.
 */
public final class JumpSolver implements TiltSolver {
  // Costs are counted in walked steps, of about a nanosecond each.

  /** A walked event ends in a mispredicted branch, which a look-up avoids. */
  private static final int EVENT_COST = 10;

  /**
   * Building the runs costs about two steps for each cell. The third step is a margin, because the
   * cost of walking is estimated from the first few events.
   */
  private static final int CELL_COST = 3;

  /** Even the smallest runs must be allocated and cleared. */
  private static final int FIXED_COST = 400;

  /** For {@link java.util.ServiceLoader}. */
  public JumpSolver() {}

  @Override
  public String name() {
    return "jump";
  }

  @Override
  public String description() {
    return "run lengths, tuned, and built only when they pay: O(cells + events)";
  }

  /**
   * Walks cell by cell, and switches to the runs as soon as walking all the events, at the average
   * cost so far, would cost more than building the runs.
   */
  @Override
  public Cell solve(TiltProblem problem) {
    Maze maze = problem.maze();
    int events = problem.eventCount();
    long costOfRuns = FIXED_COST + (long) CELL_COST * maze.cellCount();
    long stepsAllowed = costOfRuns - (long) EVENT_COST * events;
    long walked = 0;
    int ball = maze.indexOf(problem.start());
    for (int event = 0; event < events; event++) {
      // This compares walked / (event + 1) with stepsAllowed / events, without dividing.
      if (walked * events > stepsAllowed * (event + 1)) {
        return jump(problem, event, ball);
      }
      Direction direction = problem.timeline().tilt(event).direction().orElse(null);
      if (direction != null) {
        int steps = countSteps(maze, ball, direction, problem.duration(event));
        ball += steps * maze.stride(direction);
        walked += steps;
      }
    }
    return maze.cellAt(ball);
  }

  private static int countSteps(Maze maze, int ball, Direction direction, long seconds) {
    int exit = direction.bit();
    int stride = maze.stride(direction);
    long secondsLeft = seconds;
    for (int cell = ball; secondsLeft > 0 && (maze.exits(cell) & exit) != 0; cell += stride) {
      secondsLeft--;
    }
    return (int) (seconds - secondsLeft);
  }

  private static Cell jump(TiltProblem problem, int event, int ball) {
    Maze maze = problem.maze();
    Runs runs = Runs.forOneCall(maze, problem.eventCount());
    return new EventPlayer(maze, runs, null).play(problem, event, ball);
  }

  @Override
  public PreparedMaze prepare(Maze maze) {
    Runs runs = Runs.table(maze);
    EventPlayer jumper =
        new EventPlayer(maze, runs, RestingCells.fits(maze) ? new RestingCells(maze, runs) : null);
    return (start, timeline, endTime) ->
        jumper.play(new TiltProblem(maze, start, timeline, endTime), 0, maze.indexOf(start));
  }

  @Override
  public OptionalLong estimateSteps(TiltProblem problem) {
    return OptionalLong.of((long) problem.maze().cellCount() + problem.eventCount());
  }
}
