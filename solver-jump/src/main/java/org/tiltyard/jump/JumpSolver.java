package org.tiltyard.jump;

import java.util.OptionalLong;
import org.tiltyard.api.PreparedMaze;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.TiltProblem;

/**
 * The jump of {@link PlainJumpSolver}, tuned. Each trick has a class, which gives its reason:
 *
 * <ul>
 *   <li>{@link Runs} come from {@link ByteRuns} on small mazes and {@link BitRuns} on large ones.
 *       Both are built eight cells at a time. A prepared maze, or one with very many events, gets
 *       {@link RestingCells} or {@link ShortRuns} instead.
 *   <li>{@link EventBlocks} finds the events that cannot change the answer, 64 at a time, and
 *       {@link Jumper} plays only the rest.
 *   <li>Where no table would pay for itself, this class walks.
 * </ul>
 *
 * <p>Time is O(E + min(C, W)) and space O(C), for E events, C cells and W cells travelled. Nothing
 * is allocated for an event, and nothing is remembered between calls.
 */
public final class JumpSolver implements TiltSolver {
  // Costs are counted in walked steps, of about a nanosecond each.

  /** A walked event ends in a mispredicted branch, which a look-up avoids. */
  private static final int EVENT_COST = 10;

  /** The tables take about two steps for each cell. A third guards against a hasty estimate. */
  private static final int CELL_COST = 3;

  /** Even the smallest tables must be allocated and cleared. */
  private static final int TABLE_COST = 1000;

  /** With this many events for each cell, the slower build of the full tables pays. */
  private static final int EVENTS_PER_CELL = 2;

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

  /** Walks, until the whole walk at its pace so far would cost more than the table. */
  @Override
  public Cell solve(TiltProblem problem) {
    Maze maze = problem.maze();
    int events = problem.eventCount();
    long tableCost = TABLE_COST + (long) CELL_COST * maze.cellCount();
    long stepsAllowed = tableCost - (long) EVENT_COST * events;
    long stepsWalked = 0;
    int ball = maze.indexOf(problem.start());
    for (int event = 0; event < events; event++) {
      // This compares stepsWalked / (event + 1) with stepsAllowed / events, without dividing.
      if (stepsWalked * events > stepsAllowed * (event + 1)) {
        Runs runs =
            events > EVENTS_PER_CELL * maze.cellCount() ? Runs.full(maze) : Runs.compact(maze);
        return Jumper.play(runs, problem, event, maze.cellAt(ball));
      }
      Direction direction = problem.timeline().tilt(event).direction().orElse(null);
      if (direction != null) {
        int steps = countSteps(maze, ball, direction, problem.duration(event));
        ball += steps * maze.stride(direction);
        stepsWalked += steps;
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

  @Override
  public PreparedMaze prepare(Maze maze) {
    Runs runs = Runs.full(maze);
    return (start, timeline, endTime) ->
        Jumper.play(runs, new TiltProblem(maze, start, timeline, endTime), 0, start);
  }

  @Override
  public OptionalLong estimateSteps(TiltProblem problem) {
    return OptionalLong.of((long) problem.maze().cellCount() + problem.eventCount());
  }
}
