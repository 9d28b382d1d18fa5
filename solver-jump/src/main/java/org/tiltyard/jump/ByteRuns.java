package org.tiltyard.jump;

import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;

/**
 * A table of runs for each direction, for mazes whose runs fit in a byte. Bytes keep most of the
 * classic maze's tables in the first-level cache, and eight of them are computed at once.
 */
final class ByteRuns implements Runs {
  private static final int ROW_SHIFT = 7;
  static final int MAX_SIDE = 1 << ROW_SHIFT;

  private static final int UP = Lanes.positionOf(Direction.UP);
  private static final int DOWN = Lanes.positionOf(Direction.DOWN);
  private static final int LEFT = Lanes.positionOf(Direction.LEFT);
  private static final int RIGHT = Lanes.positionOf(Direction.RIGHT);

  // Along a row each run needs its neighbour's, so the lanes cannot work side by side. But eight
  // exits have only 256 patterns, whose runs are worked out once. They hold for every maze.
  private static final RowPatterns LEFTWARD = RowPatterns.countingFrom(0, 1);
  private static final RowPatterns RIGHTWARD = RowPatterns.countingFrom(Lanes.COUNT - 1, -1);

  private final byte[][] byTiltCode;

  ByteRuns(Maze maze) {
    int size = maze.rows() << ROW_SHIFT;
    byte[] up = new byte[size];
    byte[] down = new byte[size];
    byte[] left = new byte[size];
    byte[] right = new byte[size];
    // Fresh memory is a third of the cost, so the exits borrow the table that is filled last.
    byte[] exits = down;
    int lastGroup = (maze.cols() - 1) & -Lanes.COUNT;
    for (int row = 0; row < maze.rows(); row++) {
      maze.copyExits(row, exits, row << ROW_SHIFT);
    }
    fillUpAndLeft(exits, lastGroup, up, left);
    fillDownAndRight(exits, lastGroup, down, right);
    byTiltCode = new byte[][] {up, down, left, right};
  }

  private static void fillUpAndLeft(byte[] exits, int lastGroup, byte[] up, byte[] left) {
    for (int row = 0; row < exits.length; row += MAX_SIDE) {
      // The top row has no way up, so what it reads as the row above does not matter.
      int above = row == 0 ? 0 : -MAX_SIDE;
      long neighboursRun = 0;
      for (int cell = row; cell <= row + lastGroup; cell += Lanes.COUNT) {
        long eightExits = Lanes.load(exits, cell);
        Lanes.store(up, cell, oneMoreWhereOpen(Lanes.load(up, cell + above), eightExits, UP));
        long runs = LEFTWARD.runs(Lanes.pack(Lanes.select(eightExits, LEFT)), neighboursRun);
        Lanes.store(left, cell, runs);
        neighboursRun = runs >>> 56;
      }
    }
  }

  private static void fillDownAndRight(byte[] exits, int lastGroup, byte[] down, byte[] right) {
    int bottomRow = exits.length - MAX_SIDE;
    for (int row = bottomRow; row >= 0; row -= MAX_SIDE) {
      int below = row == bottomRow ? 0 : MAX_SIDE;
      long neighboursRun = 0;
      for (int cell = row + lastGroup; cell >= row; cell -= Lanes.COUNT) {
        long eightExits = Lanes.load(exits, cell);
        Lanes.store(down, cell, oneMoreWhereOpen(Lanes.load(down, cell + below), eightExits, DOWN));
        long runs = RIGHTWARD.runs(Lanes.pack(Lanes.select(eightExits, RIGHT)), neighboursRun);
        Lanes.store(right, cell, runs);
        neighboursRun = runs & 0xFF;
      }
    }
  }

  /** The textbook rule, for eight columns at once. No run passes 127, so no lane overflows. */
  private static long oneMoreWhereOpen(long nextRuns, long eightExits, int exit) {
    return (nextRuns + Lanes.ONES) & (Lanes.select(eightExits, exit) * 0xFF);
  }

  @Override
  public int rowShift() {
    return ROW_SHIFT;
  }

  @Override
  public int run(int ball, int tiltCode) {
    return byTiltCode[tiltCode][ball];
  }

  /** The runs of eight cells in a row, for each pattern of their exits in one direction. */
  private static final class RowPatterns {
    private final long[] runsWithin = new long[256];

    /** A 1 in each lane whose run goes on past the eight cells. */
    private final long[] unbroken = new long[256];

    static RowPatterns countingFrom(int firstLane, int step) {
      RowPatterns patterns = new RowPatterns();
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
