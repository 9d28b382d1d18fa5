package org.tiltyard.jump;

import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.Timeline;

/**
 * A table of runs for each direction, for mazes whose runs fit in a byte. Bytes keep most of the
 * classic maze's tables in the first-level cache, and eight of them are computed at once.
 */
final class ByteRuns implements Runs {
  private static final int MAX_SIDE = 128;

  /**
   * A row has its runs up, down, left and right in turn, with room for the longest side in each.
   */
  static final int ROW_LENGTH = 4 * MAX_SIDE;

  private static final int UP = Lanes.positionOf(Direction.UP);
  private static final int DOWN = Lanes.positionOf(Direction.DOWN);
  private static final int LEFT = Lanes.positionOf(Direction.LEFT);
  private static final int RIGHT = Lanes.positionOf(Direction.RIGHT);

  // Along a row each run needs its neighbour's, so the lanes cannot work side by side. But eight
  // exits have only 256 patterns, whose runs are worked out once. They hold for every maze.
  private static final RowPatterns LEFTWARD = RowPatterns.countingFrom(0, 1);
  private static final RowPatterns RIGHTWARD = RowPatterns.countingFrom(Lanes.COUNT - 1, -1);

  private static final int UP_RUNS = indexOf(0, Tilt.UP.code());
  private static final int DOWN_RUNS = indexOf(0, Tilt.DOWN.code());
  private static final int LEFT_RUNS = indexOf(0, Tilt.LEFT.code());
  private static final int RIGHT_RUNS = indexOf(0, Tilt.RIGHT.code());

  /** Fresh memory is much of the cost, so the exits borrow the place of the runs that come last. */
  private static final int EXITS = DOWN_RUNS;

  private final byte[] runs;
  private final long longestSide;

  ByteRuns(Maze maze) {
    longestSide = Math.max(maze.rows(), maze.cols());
    runs = new byte[maze.rows() * ROW_LENGTH];
    int lastGroup = (maze.cols() - 1) & -Lanes.COUNT;
    for (int row = 0; row < maze.rows(); row++) {
      maze.copyExits(row, runs, row * ROW_LENGTH + EXITS);
    }
    fillUpAndLeft(runs, lastGroup);
    fillDownAndRight(runs, lastGroup);
  }

  static boolean fits(Maze maze) {
    return Math.max(maze.rows(), maze.cols()) <= MAX_SIDE;
  }

  static int indexOf(int ball, int tiltCode) {
    return ball + tiltCode * MAX_SIDE;
  }

  private static void fillUpAndLeft(byte[] runs, int lastGroup) {
    for (int row = 0; row < runs.length; row += ROW_LENGTH) {
      // The top row has no way up, so what it reads as the row above does not matter.
      int above = row == 0 ? UP_RUNS : UP_RUNS - ROW_LENGTH;
      long neighboursRun = 0;
      for (int cell = row; cell <= row + lastGroup; cell += Lanes.COUNT) {
        long exits = Lanes.load(runs, cell + EXITS);
        long up = oneMoreWhereOpen(Lanes.load(runs, cell + above), exits, UP);
        long left = LEFTWARD.runs(Lanes.pack(Lanes.select(exits, LEFT)), neighboursRun);
        Lanes.store(runs, cell + UP_RUNS, up);
        Lanes.store(runs, cell + LEFT_RUNS, left);
        neighboursRun = left >>> 56;
      }
    }
  }

  private static void fillDownAndRight(byte[] runs, int lastGroup) {
    int bottomRow = runs.length - ROW_LENGTH;
    for (int row = bottomRow; row >= 0; row -= ROW_LENGTH) {
      int below = row == bottomRow ? DOWN_RUNS : DOWN_RUNS + ROW_LENGTH;
      long neighboursRun = 0;
      for (int cell = row + lastGroup; cell >= row; cell -= Lanes.COUNT) {
        long exits = Lanes.load(runs, cell + EXITS);
        long down = oneMoreWhereOpen(Lanes.load(runs, cell + below), exits, DOWN);
        long right = RIGHTWARD.runs(Lanes.pack(Lanes.select(exits, RIGHT)), neighboursRun);
        Lanes.store(runs, cell + DOWN_RUNS, down);
        Lanes.store(runs, cell + RIGHT_RUNS, right);
        neighboursRun = right & 0xFF;
      }
    }
  }

  /** The textbook rule, for eight columns at once. No run passes 127, so no lane overflows. */
  private static long oneMoreWhereOpen(long nextRuns, long eightExits, int exit) {
    return (nextRuns + Lanes.ONES) & (Lanes.select(eightExits, exit) * 0xFF);
  }

  @Override
  public int width() {
    return ROW_LENGTH;
  }

  @Override
  public int run(int ball, int tiltCode) {
    return runs[indexOf(ball, tiltCode)];
  }

  @Override
  public int playLongRolls(Timeline timeline, int first, long events, int ball) {
    // A counted loop needs no check for a pause of the JVM in each round.
    long todo = events;
    for (int left = Long.bitCount(events); left > 0; left--, todo &= todo - 1) {
      int event = first + Long.numberOfTrailingZeros(todo);
      if (EventBlocks.gapAfter(timeline, event) < longestSide) {
        return SHORT_ROLL;
      }
      int tiltCode = timeline.tiltCode(event);
      ball += run(ball, tiltCode) * Runs.stride(ROW_LENGTH, tiltCode);
    }
    return ball;
  }

  @Override
  public int playEach(Timeline timeline, int first, long events, int ball) {
    for (long todo = events; todo != 0; todo &= todo - 1) {
      int event = first + Long.numberOfTrailingZeros(todo);
      int tiltCode = timeline.tiltCode(event);
      int steps = Math.min(EventBlocks.mostSteps(timeline, event), run(ball, tiltCode));
      ball += steps * Runs.stride(ROW_LENGTH, tiltCode);
    }
    return ball;
  }

  /**
   * The runs of eight cells in a row, for each pattern of their exits in one direction. The JIT
   * takes a record's fields for constants, and so drops the checks on these arrays.
   *
   * @param unbroken a 1 in each lane whose run goes on past the eight cells
   */
  @SuppressWarnings("ArrayRecordComponent") // These are never compared or handed out.
  private record RowPatterns(long[] runsWithin, long[] unbroken) {

    static RowPatterns countingFrom(int firstLane, int step) {
      RowPatterns patterns = new RowPatterns(new long[256], new long[256]);
      for (int pattern = 0; pattern < 256; pattern++) {
        long run = 0;
        for (int seen = 1, lane = firstLane; seen <= Lanes.COUNT; seen++, lane += step) {
          run = (pattern >> lane & 1) == 1 ? run + 1 : 0;
          patterns.runsWithin[pattern] |= run << (Byte.SIZE * lane);
          patterns.unbroken[pattern] |= (run == seen ? 1L : 0L) << (Byte.SIZE * lane);
        }
      }
      return patterns;
    }

    long runs(int pattern, long neighboursRun) {
      return runsWithin[pattern] + unbroken[pattern] * neighboursRun;
    }
  }
}
