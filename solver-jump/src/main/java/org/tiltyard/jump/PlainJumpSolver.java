package org.tiltyard.jump;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.tiltyard.api.PreparedMaze;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.TiltProblem;

/**
 * The textbook jump. A cell's <em>run</em> in a direction is how many steps the ball can take that
 * way. A tilt held for some seconds moves the ball {@code min(seconds, run)} cells, so with the
 * runs in four tables an event costs one look-up.
 *
 * <p>Time is O(C + E) and space O(C), for C cells and E events. It is weak where events are few and
 * the maze is large, because it fills every table first.
 */
public final class PlainJumpSolver implements TiltSolver {
  /** For {@link java.util.ServiceLoader}. */
  public PlainJumpSolver() {}

  @Override
  public String name() {
    return "jump-plain";
  }

  @Override
  public String description() {
    return "four tables of run lengths, as in a textbook: O(cells + events)";
  }

  @Override
  public Cell solve(TiltProblem problem) {
    return prepare(problem.maze()).solve(problem.start(), problem.timeline(), problem.endTime());
  }

  @Override
  public PreparedMaze prepare(Maze maze) {
    Map<Direction, short[]> runs = runLengths(maze);
    return (start, timeline, endTime) ->
        jump(new TiltProblem(maze, start, timeline, endTime), runs);
  }

  static Map<Direction, short[]> runLengths(Maze maze) {
    Map<Direction, short[]> runs = new EnumMap<>(Direction.class);
    for (Direction direction : Direction.values()) {
      runs.put(direction, runLengths(maze, direction));
    }
    return runs;
  }

  /** A cell's run is 0 if a wall is in the way, and otherwise one more than the next cell's run. */
  private static short[] runLengths(Maze maze, Direction direction) {
    short[] run = new short[maze.cellCount()];
    int stride = maze.stride(direction);
    for (int i = 0; i < run.length; i++) {
      // Go against the direction, so that the next cell's run is known already.
      int cell = stride < 0 ? i : run.length - 1 - i;
      if ((maze.exits(cell) & direction.bit()) != 0) {
        run[cell] = (short) (run[cell + stride] + 1);
      }
    }
    return run;
  }

  private static Cell jump(TiltProblem problem, Map<Direction, short[]> runs) {
    Maze maze = problem.maze();
    int ball = maze.indexOf(problem.start());
    int events = problem.eventCount();
    for (int event = 0; event < events; event++) {
      Optional<Direction> direction = problem.timeline().tilt(event).direction();
      if (direction.isPresent()) {
        int run = requireNonNull(runs.get(direction.get()))[ball];
        int steps = (int) Math.min(problem.duration(event), run);
        ball += steps * maze.stride(direction.get());
      }
    }
    return maze.cellAt(ball);
  }

  @Override
  public OptionalLong estimateSteps(TiltProblem problem) {
    return OptionalLong.of(4L * problem.maze().cellCount() + problem.eventCount());
  }
}
