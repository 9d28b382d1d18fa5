package org.tiltyard.jump.internal.runs;

import java.util.Arrays;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Tilt;

/**
 * A table of runs for mazes whose runs fit in a byte. Bytes keep most of the classic maze's table
 * in the first-level cache, and eight runs are computed at once.
 *
 * <p>The maze is read as one long row. No run leaks from one row into the next, because the cells
 * at the edge have no exit that way.
 */
public final class ByteRuns implements Runs {
  private static final int MAX_SIDE = 128;

  private static final int UP = ByteLanes.positionOf(Direction.UP);
  private static final int DOWN = ByteLanes.positionOf(Direction.DOWN);
  private static final int LEFT = ByteLanes.positionOf(Direction.LEFT);
  private static final int RIGHT = ByteLanes.positionOf(Direction.RIGHT);

  // Along a row each run depends on its neighbour's run, so the lanes cannot work side by side. But
  // the exits of eight cells in one direction have only 256 patterns, so the runs of each pattern
  // are worked out once and serve every maze.
  private static final RowPatterns LEFTWARD = RowPatterns.countingFrom(0, 1);
  private static final RowPatterns RIGHTWARD = RowPatterns.countingFrom(ByteLanes.COUNT - 1, -1);

  private static final ThreadLocal<byte[]> SCRATCH =
      ThreadLocal.withInitial(() -> new byte[4 * sectionLength(MAX_SIDE * MAX_SIDE)]);

  /** All the runs up, then down, left and right, which is the order of the tilt codes. */
  private final byte[] runs;

  /**
   * The length of one direction's section of the table. It is a multiple of eight, with room for a
   * group of eight that begins at the last cell.
   */
  private final int sectionLength;

  public ByteRuns(Maze maze) {
    this(maze, new byte[4 * sectionLength(maze.cellCount())]);
  }

  /**
   * Builds the whole table in this thread's own array, and so overwrites the last table built
   * there. Fresh memory is not in the cache, and fetching it would be a third of a classic
   * problem's time.
   */
  static ByteRuns inScratch(Maze maze) {
    return new ByteRuns(maze, SCRATCH.get());
  }

  private static int sectionLength(int cells) {
    return (cells / ByteLanes.COUNT + 2) * ByteLanes.COUNT;
  }

  private ByteRuns(Maze maze, byte[] runs) {
    this.runs = runs;
    sectionLength = sectionLength(maze.cellCount());
    // The maze's exits are stored for now in the section for rightward runs, which is filled last.
    int exits = sectionOf(Tilt.RIGHT);
    Arrays.fill(runs, exits + maze.cellCount(), exits + sectionLength, (byte) 0);
    for (int row = 0; row < maze.rows(); row++) {
      maze.copyExits(row, runs, exits + row * maze.cols());
    }
    fillUp(exits, maze.cols());
    fillDown(exits, maze.cols());
    fillLeft(exits);
    fillRight(exits);
  }

  /** With fewer than eight columns, a group of cells would depend on its own runs up and down. */
  static boolean fits(Maze maze) {
    return maze.cols() >= ByteLanes.COUNT && Math.max(maze.rows(), maze.cols()) <= MAX_SIDE;
  }

  private int sectionOf(Tilt tilt) {
    return tilt.code() * sectionLength;
  }

  private void fillUp(int exits, int cols) {
    int up = sectionOf(Tilt.UP);
    // The top row has no way up.
    Arrays.fill(runs, up, up + cols, (byte) 0);
    for (int cell = cols; cell <= sectionLength - ByteLanes.COUNT; cell += ByteLanes.COUNT) {
      long above = ByteLanes.load(runs, up + cell - cols);
      ByteLanes.store(
          runs, up + cell, oneMoreWhereOpen(above, ByteLanes.load(runs, exits + cell), UP));
    }
  }

  private void fillDown(int exits, int cols) {
    int down = sectionOf(Tilt.DOWN);
    // The bottom row has no way down, so the bytes that it reads from the next section are masked
    // out.
    for (int cell = sectionLength - ByteLanes.COUNT; cell >= 0; cell -= ByteLanes.COUNT) {
      long below = ByteLanes.load(runs, down + cell + cols);
      ByteLanes.store(
          runs, down + cell, oneMoreWhereOpen(below, ByteLanes.load(runs, exits + cell), DOWN));
    }
  }

  private void fillLeft(int exits) {
    int left = sectionOf(Tilt.LEFT);
    long neighboursRun = 0;
    for (int cell = 0; cell < sectionLength; cell += ByteLanes.COUNT) {
      int pattern = ByteLanes.pack(ByteLanes.load(runs, exits + cell), LEFT);
      long eightRuns = LEFTWARD.runs(pattern, neighboursRun);
      ByteLanes.store(runs, left + cell, eightRuns);
      neighboursRun = eightRuns >>> 56;
    }
  }

  /** Overwrites the exits with the rightward runs, so it must be called last. */
  private void fillRight(int exits) {
    long neighboursRun = 0;
    for (int at = exits + sectionLength - ByteLanes.COUNT; at >= exits; at -= ByteLanes.COUNT) {
      int pattern = ByteLanes.pack(ByteLanes.load(runs, at), RIGHT);
      long eightRuns = RIGHTWARD.runs(pattern, neighboursRun);
      ByteLanes.store(runs, at, eightRuns);
      neighboursRun = eightRuns & 0xFF;
    }
  }

  /**
   * Computes eight columns at once: a run is one more than the next cell's run, or 0 at a wall. No
   * run passes 127, so no lane overflows.
   */
  private static long oneMoreWhereOpen(long nextRuns, long eightExits, int exit) {
    return (nextRuns + ByteLanes.ONES) & (ByteLanes.select(eightExits, exit) * 0xFF);
  }

  @Override
  public int run(int cell, int tiltCode) {
    return runs[tiltCode * sectionLength + cell];
  }

  /**
   * The runs of eight cells in a row, for each pattern of their exits in one direction. The JIT
   * trusts a record's fields not to change, so it can drop the bounds checks on these arrays.
   *
   * @param unbroken a 1 in each lane whose run goes on past the eight cells
   */
  @SuppressWarnings("ArrayRecordComponent") // The arrays are private, and are never compared.
  private record RowPatterns(long[] runsWithin, long[] unbroken) {
    static RowPatterns countingFrom(int firstLane, int step) {
      RowPatterns patterns = new RowPatterns(new long[256], new long[256]);
      for (int pattern = 0; pattern < 256; pattern++) {
        long run = 0;
        for (int seen = 1, lane = firstLane; seen <= ByteLanes.COUNT; seen++, lane += step) {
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
