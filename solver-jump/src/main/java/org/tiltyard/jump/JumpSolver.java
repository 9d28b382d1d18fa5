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
 *       Both are built eight cells at a time. A prepared maze adds {@link RestingCells}.
 *   <li>{@link EventBlocks} finds the events that cannot change the answer, 64 at a time, and
 *       {@link Jumper} plays only the rest.
 *   <li>With few events no table pays for itself, so this class walks first.
 * </ul>
 *
 * <p>Time is O(E + min(C, W)) and space O(C), for E events, C cells and W cells travelled. Nothing
 * is allocated for an event, and nothing is remembered between calls.
 */
public final class JumpSolver implements TiltSolver {
  /** The tables for this many cells take about as long to build as one step takes to walk. */
  private static final int CELLS_BUILT_PER_STEP = 2;

  /** A walked event ends in a mispredicted branch, which costs at least this many steps. */
  private static final int STEPS_PER_EVENT = 8;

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
   * Walks until the steps have cost what the tables would, and only then builds them. That is never
   * much worse than twice the better choice, which cannot be known in advance.
   */
  @Override
  public Cell solve(TiltProblem problem) {
    Maze maze = problem.maze();
    int events = problem.eventCount();
    int stepsLeft = maze.cellCount() / CELLS_BUILT_PER_STEP - STEPS_PER_EVENT * events;
    int ball = maze.indexOf(problem.start());
    for (int event = 0; event < events; event++) {
      if (stepsLeft <= 0) {
        return new Jumper(Runs.of(maze), problem).play(event, maze.cellAt(ball));
      }
      Direction direction = problem.timeline().tilt(event).direction().orElse(null);
      if (direction != null) {
        int steps = countSteps(maze, ball, direction, problem.duration(event));
        ball += steps * maze.stride(direction);
        stepsLeft -= steps;
      }
    }
    return maze.cellAt(ball);
  }

  private static int countSteps(Maze maze, int ball, Direction direction, long seconds) {
    int exit = direction.bit();
    int stride = maze.stride(direction);
    int steps = 0;
    for (int cell = ball; steps < seconds && (maze.exits(cell) & exit) != 0; cell += stride) {
      steps++;
    }
    return steps;
  }

  @Override
  public PreparedMaze prepare(Maze maze) {
    Runs runs = Runs.prepared(maze);
    return (start, timeline, endTime) ->
        new Jumper(runs, new TiltProblem(maze, start, timeline, endTime)).play(0, start);
  }

  @Override
  public OptionalLong estimateSteps(TiltProblem problem) {
    return OptionalLong.of((long) problem.maze().cellCount() + problem.eventCount());
  }
}
