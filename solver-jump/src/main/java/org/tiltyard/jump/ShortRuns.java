package org.tiltyard.jump;

import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.Timeline;

/**
 * The textbook's tables, for a large maze that sees very many events. At eight bytes for each cell
 * they are slow to build, but a look-up takes half as long as in {@link BitRuns}.
 */
final class ShortRuns implements Runs {
  private final int width;
  private final long longestSide;

  /** A cell's four runs lie side by side, in the order of the tilt codes. */
  private final short[] runs;

  ShortRuns(Maze maze) {
    width = maze.cols();
    longestSide = Math.max(maze.rows(), maze.cols());
    runs = new short[indexOf(maze.cellCount(), 0)];
    // In this order the next cell's run is always known already.
    for (int cell = 0, mirrored = maze.cellCount() - 1; mirrored >= 0; cell++, mirrored--) {
      fill(maze, cell, Direction.UP, Tilt.UP);
      fill(maze, cell, Direction.LEFT, Tilt.LEFT);
      fill(maze, mirrored, Direction.DOWN, Tilt.DOWN);
      fill(maze, mirrored, Direction.RIGHT, Tilt.RIGHT);
    }
  }

  private void fill(Maze maze, int cell, Direction way, Tilt tilt) {
    if ((maze.exits(cell) & way.bit()) != 0) {
      runs[indexOf(cell, tilt.code())] = (short) (1 + run(cell + maze.stride(way), tilt.code()));
    }
  }

  private static int indexOf(int ball, int tiltCode) {
    return 4 * ball + tiltCode;
  }

  @Override
  public int width() {
    return width;
  }

  @Override
  public int run(int ball, int tiltCode) {
    return runs[indexOf(ball, tiltCode)];
  }

  @Override
  public int playLongRolls(Timeline timeline, int first, long events, int ball) {
    for (long todo = events; todo != 0; todo &= todo - 1) {
      int event = first + Long.numberOfTrailingZeros(todo);
      if (EventBlocks.gapAfter(timeline, event) < longestSide) {
        return SHORT_ROLL;
      }
      int tiltCode = timeline.tiltCode(event);
      ball += run(ball, tiltCode) * Runs.stride(width, tiltCode);
    }
    return ball;
  }

  @Override
  public int playEach(Timeline timeline, int first, long events, int ball) {
    for (long todo = events; todo != 0; todo &= todo - 1) {
      int event = first + Long.numberOfTrailingZeros(todo);
      int tiltCode = timeline.tiltCode(event);
      int steps = Math.min(EventBlocks.mostSteps(timeline, event), run(ball, tiltCode));
      ball += steps * Runs.stride(width, tiltCode);
    }
    return ball;
  }
}
