package org.tiltyard.jump.internal.runs;

import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Tilt;

/**
 * A table of runs for a maze of any size, in eight bytes for each cell. It takes far longer to
 * build than {@link BitRuns}, but a look-up is one load with no branch.
 */
public final class ShortRuns implements Runs {
  private static final int WAYS = 4;

  /** A cell's four runs lie side by side, so that a ball that turns stays in one cache line. */
  private final short[] runs;

  public ShortRuns(Maze maze) {
    runs = new short[WAYS * maze.cellCount()];
    int cols = maze.cols();
    int last = maze.cellCount() - 1;
    // Each pass goes against its two directions, so that the next cell's run is known already.
    int left = 0;
    for (int cell = 0; cell <= last; cell++) {
      int exits = maze.exits(cell);
      int above = run(Math.max(cell - cols, 0), Tilt.UP.code());
      left = oneMoreIfOpen(left, exits, Direction.LEFT);
      set(cell, Tilt.UP, oneMoreIfOpen(above, exits, Direction.UP));
      set(cell, Tilt.LEFT, left);
    }
    int right = 0;
    for (int cell = last; cell >= 0; cell--) {
      int exits = maze.exits(cell);
      int below = run(Math.min(cell + cols, last), Tilt.DOWN.code());
      right = oneMoreIfOpen(right, exits, Direction.RIGHT);
      set(cell, Tilt.DOWN, oneMoreIfOpen(below, exits, Direction.DOWN));
      set(cell, Tilt.RIGHT, right);
    }
  }

  /**
   * A mask chooses between the longer run and 0, because a branch would be mispredicted at most
   * walls.
   */
  private static int oneMoreIfOpen(int nextRun, int exits, Direction way) {
    return (nextRun + 1) & (-(exits & way.bit()) >> 31);
  }

  private void set(int cell, Tilt tilt, int run) {
    runs[WAYS * cell + tilt.code()] = (short) run;
  }

  @Override
  public int run(int cell, int tiltCode) {
    return runs[WAYS * cell + tiltCode];
  }
}
