package org.tiltyard.jump.internal.balls;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.tiltyard.jump.internal.runs.Runs;
import org.tiltyard.model.BallsProblem;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Tilt;

/**
 * Plays a schedule of full tilts by passing on only what differs from the round before.
 *
 * <p>After a full tilt the balls of a run are stacked at its wall, so their number says where they
 * are. Each tilt of the round keeps those numbers from the last time that it was played. It is told
 * only of the <em>arrivals</em>, the cells that hold a ball now and did not then, and of the
 * <em>departures</em>, which are the reverse. An arrival and a departure in the same run cancel
 * out. Any other adds a ball to the top of a stack or takes one off, and that cell is an arrival or
 * a departure for the next tilt. On a crowded board few are left after some rounds.
 */
final class Differences extends Rounds {
  /** The most stack heights in all, which take two bytes each. */
  private static final int MAX_HEIGHTS = 1 << 26;

  /** With more cells than this for each ball, making the tables costs more than they save. */
  private static final int MAX_CELLS_PER_BALL = 100;

  private final Balls balls;
  private final List<Direction> ways;

  /** For each tilt of the round, the height of each stack, by the cell at its wall. */
  private final short[][] heights;

  /** During a tilt, a run's arrivals less its departures, by the cell at its wall. */
  private final short[] gains;

  private final int[] arrivals;
  private final int[] departures;
  private int arrived;
  private int departed;

  /** The cells that hold a ball after the last round. */
  private final BitSet taken;

  private Differences(Balls balls, List<Direction> ways) {
    this.balls = balls;
    this.ways = ways;
    int cells = balls.maze.cellCount();
    heights = new short[ways.size()][cells];
    gains = new short[cells];
    taken = new BitSet(cells);
    // Before the first round the board counts as empty, so every ball is an arrival.
    arrivals = balls.indices();
    arrived = arrivals.length;
    departures = balls.indices();
  }

  static Optional<Rounds> ifSuited(BallsProblem problem, Balls balls) {
    Maze maze = problem.maze();
    if (problem.rounds() < 3
        || maze.cellCount() / MAX_CELLS_PER_BALL > balls.count()
        || problem.timeline().size() > MAX_HEIGHTS / maze.cellCount()) {
      return Optional.empty();
    }
    List<Direction> ways = new ArrayList<>();
    List<Direction> shortWays = new ArrayList<>();
    Tilts.forEach(
        problem,
        problem.period().orElseThrow(),
        (way, seconds) -> (Tilts.isFull(maze, way, seconds) ? ways : shortWays).add(way));
    return shortWays.isEmpty() && !ways.isEmpty()
        ? Optional.of(new Differences(balls, ways))
        : Optional.empty();
  }

  @Override
  void play() {
    boolean isFirst = moves == 0;
    for (int tilt = 0; tilt < heights.length; tilt++) {
      moves += 1 + arrived + departed;
      findRuns(ways.get(tilt), arrivals, arrived, 1);
      findRuns(ways.get(tilt), departures, departed, -1);
      int stride = balls.maze.stride(ways.get(tilt));
      arrived = restack(heights[tilt], stride, arrivals, arrived, 1);
      departed = restack(heights[tilt], stride, departures, departed, -1);
      if (balls.hasHoles) {
        arrived = dropFallen(ways.get(tilt), arrivals, arrived);
        departed = dropFallen(ways.get(tilt), departures, departed);
      }
    }
    hash += flip(arrivals, arrived) - flip(departures, departed);
    if (isFirst) {
      // The second round begins with the first round's result in place of the first balls, which
      // the array of departures has held since it was made.
      departed = departures.length;
    }
  }

  /** Replaces each cell with the wall cell of its run, and adds the sign to that run's gain. */
  private void findRuns(Direction way, int[] cells, int count, int sign) {
    Runs runs = balls.runs;
    int code = Tilt.toward(way).code();
    int stride = balls.maze.stride(way);
    for (int i = 0; i < count; i++) {
      int end = cells[i] + runs.run(cells[i], code) * stride;
      cells[i] = end;
      gains[end] = (short) (gains[end] + sign);
    }
  }

  /**
   * Replaces the wall cells with the tops of the stacks that grow, or with a sign of -1 of those
   * that shrink, and returns how many there are. Whether a change cancels out is unpredictable, so
   * arithmetic decides it in place of a branch.
   */
  private int restack(short[] height, int stride, int[] cells, int count, int sign) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
      int end = cells[i];
      int remains = -(gains[end] * sign) >>> 31;
      int before = height[end];
      gains[end] = (short) (gains[end] - remains * sign);
      height[end] = (short) (before + remains * sign);
      cells[kept] = end - (before + (sign >> 1)) * stride;
      kept += remains;
    }
    return kept;
  }

  /** Removes the cells of the runs that end at a hole, and returns how many cells are left. */
  private int dropFallen(Direction way, int[] cells, int count) {
    int code = Tilt.toward(way).code();
    int kept = 0;
    for (int i = 0; i < count; i++) {
      int end = cells[i] + balls.runs.run(cells[i], code) * balls.maze.stride(way);
      if ((balls.maze.exits(end) & way.bit()) == 0) {
        cells[kept++] = cells[i];
      }
    }
    return kept;
  }

  /** Takes or frees the cells, and returns the sum of their hashes. */
  private long flip(int[] cells, int count) {
    long sum = 0;
    for (int i = 0; i < count; i++) {
      taken.flip(cells[i]);
      sum += hashOf(cells[i]);
    }
    return sum;
  }

  @Override
  BitSet state() {
    return (BitSet) taken.clone();
  }
}
