package org.tiltyard.naive;

import java.util.Optional;
import java.util.OptionalLong;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.TiltProblem;

/**
 * Goes event by event, and cell by cell until the ball is blocked. A blocked ball stays blocked
 * until the next event, so the rest of that time is skipped.
 *
 * <p>Time is O(E * S) for E events and a longer side of S cells, and space is O(1). It is weak on
 * open boards, where every roll is long.
 */
public final class WalkSolver implements TiltSolver {
  /** For {@link java.util.ServiceLoader}. */
  public WalkSolver() {}

  @Override
  public String name() {
    return "walk";
  }

  @Override
  public String description() {
    return "event by event, cell by cell until blocked: O(events x side)";
  }

  @Override
  public Cell solve(TiltProblem problem) {
    Maze maze = problem.maze();
    int ball = maze.indexOf(problem.start());
    int events = problem.eventCount();
    for (int event = 0; event < events; event++) {
      Optional<Direction> direction = problem.timeline().tilt(event).direction();
      if (direction.isPresent()) {
        ball = roll(maze, ball, direction.get(), problem.duration(event));
      }
    }
    return maze.cellAt(ball);
  }

  /** Returns the index of the cell where a wall, or the end of the time, stops the ball. */
  private static int roll(Maze maze, int ball, Direction direction, long seconds) {
    int exit = direction.bit();
    int stride = maze.stride(direction);
    while (seconds > 0 && (maze.exits(ball) & exit) != 0) {
      ball += stride;
      seconds--;
    }
    return ball;
  }

  @Override
  public OptionalLong estimateSteps(TiltProblem problem) {
    long side = Math.max(problem.maze().rows(), problem.maze().cols());
    return OptionalLong.of(Math.min(problem.endTime(), problem.eventCount() * side));
  }
}
