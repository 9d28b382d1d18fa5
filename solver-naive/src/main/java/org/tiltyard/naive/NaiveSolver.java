package org.tiltyard.naive;

import java.util.Objects;
import java.util.OptionalLong;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;

/**
 * Follows the rules literally: in every second, try one step.
 *
 * <p>Time is O(T) for the end time T, and space is O(1). It is plainly right, and weak wherever T
 * is large: a ball that rests against a wall for a year is still pushed 31 million times.
 */
public final class NaiveSolver implements TiltSolver {
  /** For {@link java.util.ServiceLoader}. */
  public NaiveSolver() {}

  @Override
  public String name() {
    return "naive";
  }

  @Override
  public String description() {
    return "one step for every second: O(end time)";
  }

  @Override
  public Cell solve(TiltProblem problem) {
    Maze maze = problem.maze();
    Timeline timeline = problem.timeline();
    int ball = maze.indexOf(problem.start());
    int events = problem.eventCount();
    // The board is flat until the first event, and those seconds are played like any others.
    ball = hold(maze, ball, Tilt.FLAT, events > 0 ? timeline.time(0) : problem.endTime());
    for (int event = 0; event < events; event++) {
      ball = hold(maze, ball, timeline.tilt(event), problem.duration(event));
    }
    return maze.cellAt(ball);
  }

  /** Holds a tilt for some seconds, and returns the index of the cell that the ball is then on. */
  private static int hold(Maze maze, int ball, Tilt tilt, long seconds) {
    Direction direction = tilt.direction().orElse(null);
    // A flat board has no direction, so no exit of any cell matches it.
    int exit = direction == null ? 0 : direction.bit();
    int stride = direction == null ? 0 : maze.stride(direction);
    for (long second = 0; second < seconds; second++) {
      if ((maze.exits(ball) & exit) != 0) {
        // Read this as ball += stride. The check never fails, and is here only for speed: without
        // it the JIT compiler makes code for this loop that takes seven times as long.
        ball = Objects.checkIndex(ball + stride, maze.cellCount());
      }
    }
    return ball;
  }

  @Override
  public OptionalLong estimateSteps(TiltProblem problem) {
    return OptionalLong.of(problem.endTime());
  }
}
