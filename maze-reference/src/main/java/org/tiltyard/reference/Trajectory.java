package org.tiltyard.reference;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;

/**
 * The ball's whole way through a problem, which answers for any time in O(log events).
 *
 * <p>It keeps the ball's cell at each event. Between two events the ball goes straight from the one
 * cell to the next and then waits, so those cells are all that a question needs. Building takes O(C
 * + E) time and space for C cells and E events.
 */
public final class Trajectory {
  private final TiltProblem problem;

  /** The ball's index as each event comes, and lastly where it would rest for ever. */
  private final int[] waypoints;

  private Trajectory(TiltProblem problem, int[] waypoints) {
    this.problem = problem;
    this.waypoints = waypoints;
  }

  public static Trajectory of(TiltProblem problem) {
    Maze maze = problem.maze();
    Timeline timeline = problem.timeline();
    LineRuns runs = new LineRuns(maze);
    int[] waypoints = new int[timeline.size() + 1];
    Cell ball = problem.start();
    for (int event = 0; event < timeline.size(); event++) {
      waypoints[event] = maze.indexOf(ball);
      long until = event + 1 < timeline.size() ? timeline.time(event + 1) : Long.MAX_VALUE;
      Direction way = timeline.tilt(event).direction().orElse(null);
      if (way != null) {
        int steps = (int) Math.min(until - timeline.time(event), runs.run(ball, way));
        ball = new Cell(ball.row() + steps * way.rowStep(), ball.col() + steps * way.colStep());
      }
    }
    waypoints[timeline.size()] = maze.indexOf(ball);
    return new Trajectory(problem, waypoints);
  }

  /** Returns the problem's answer: the cell at its end time. */
  public Cell end() {
    return cellAt(problem.endTime());
  }

  /** Returns what the answer would be if the end time were this one, be it earlier or later. */
  public Cell cellAt(long time) {
    checkArgument(time >= 0, "the time is %s; times count from 0", time);
    int event = problem.timeline().countBefore(time) - 1;
    if (event < 0) {
      return problem.start();
    }
    Cell from = problem.maze().cellAt(waypoints[event]);
    Cell to = problem.maze().cellAt(waypoints[event + 1]);
    long elapsed = time - problem.timeline().time(event);
    return new Cell(toward(from.row(), to.row(), elapsed), toward(from.col(), to.col(), elapsed));
  }

  private static int toward(int from, int to, long steps) {
    return from + Integer.signum(to - from) * (int) Math.min(steps, Math.abs(to - from));
  }

  /** Returns the stretches that cover the time from 0 to the end time, in order. */
  public Stream<Stretch> stretches() {
    Timeline timeline = problem.timeline();
    int events = problem.eventCount();
    long firstTilt = events > 0 ? timeline.time(0) : problem.endTime();
    Stream<Stretch> opening =
        firstTilt > 0 ? Stream.of(stretch(0, firstTilt, Tilt.FLAT)) : Stream.empty();
    return Stream.concat(opening, IntStream.range(0, events).mapToObj(this::stretchOf));
  }

  private Stretch stretchOf(int event) {
    long begin = problem.timeline().time(event);
    return stretch(begin, begin + problem.duration(event), problem.timeline().tilt(event));
  }

  private Stretch stretch(long begin, long end, Tilt tilt) {
    Cell to = cellAt(end);
    Stretch.Stop stop =
        tilt.direction().map(way -> stopAt(to, way, end)).orElse(Stretch.Stop.FLAT_BOARD);
    return new Stretch(begin, end, tilt, cellAt(begin), to, stop);
  }

  private Stretch.Stop stopAt(Cell cell, Direction way, long time) {
    Maze maze = problem.maze();
    if (maze.canStep(cell, way)) {
      return time == problem.endTime() ? Stretch.Stop.END_TIME : Stretch.Stop.NEXT_EVENT;
    }
    if (!maze.contains(cell.step(way))) {
      return Stretch.Stop.EDGE;
    }
    return maze.hasThinWall(cell, way) ? Stretch.Stop.THIN_WALL : Stretch.Stop.BLOCK;
  }
}
