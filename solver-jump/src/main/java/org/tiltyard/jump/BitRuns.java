package org.tiltyard.jump;

import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Timeline;

/**
 * Runs for a maze of any size, from two bits for each cell. At 4096 x 4096 four tables of runs take
 * 128 MB and nearly every look-up misses the cache; the bits take 4 MB.
 */
final class BitRuns implements Runs {
  private static final int ROW_SHIFT = Integer.numberOfTrailingZeros(WallLines.MAX_LENGTH);
  private static final int DOWN = Lanes.positionOf(Direction.DOWN);
  private static final int RIGHT = Lanes.positionOf(Direction.RIGHT);

  private final WallLines rows;
  private final WallLines columns;
  private final WallLines[] byAxis;
  private final long longestSide;

  BitRuns(Maze maze) {
    longestSide = Math.max(maze.rows(), maze.cols());
    int width = (maze.cols() + Lanes.COUNT - 1) & -Lanes.COUNT;
    rows = new WallLines(maze.rows(), width);
    columns = new WallLines(width, maze.rows());
    byAxis = new WallLines[] {columns, rows};
    byte[] exits = new byte[width];
    // Each byte gathers one column's walls over a band of eight rows, which turns them sideways.
    long[] band = new long[width / Lanes.COUNT];
    for (int row = 0; row < maze.rows(); row++) {
      maze.copyExits(row, exits, 0);
      int rowInBand = row % Byte.SIZE;
      for (int group = 0; group < band.length; group++) {
        long walls = ~Lanes.load(exits, group * Lanes.COUNT);
        rows.addEight(row, group * Lanes.COUNT, Lanes.pack(Lanes.select(walls, RIGHT)));
        band[group] |= Lanes.select(walls, DOWN) << rowInBand;
      }
      if (rowInBand == Byte.SIZE - 1 || row == maze.rows() - 1) {
        moveToColumns(band, row - rowInBand);
      }
    }
    rows.summarise();
    columns.summarise();
  }

  private void moveToColumns(long[] band, int topRow) {
    for (int group = 0; group < band.length; group++) {
      for (int lane = 0; lane < Lanes.COUNT; lane++) {
        int walls = (int) (band[group] >>> (Byte.SIZE * lane)) & 0xFF;
        columns.addEight(group * Lanes.COUNT + lane, topRow, walls);
      }
      band[group] = 0;
    }
  }

  @Override
  public int width() {
    return WallLines.MAX_LENGTH;
  }

  @Override
  public int run(int ball, int tiltCode) {
    int row = ball >> ROW_SHIFT;
    int col = ball & (WallLines.MAX_LENGTH - 1);
    // Masks choose the line and the way, because a branch would guess wrong half the time.
    int swap = (row ^ col) & ((tiltCode >> 1) - 1);
    return byAxis[tiltCode >> 1].run(row ^ swap, col ^ swap, (tiltCode & 1) - 1);
  }

  @Override
  public int playLongRolls(Timeline timeline, int first, long events, int ball) {
    for (long todo = events; todo != 0; todo &= todo - 1) {
      int event = first + Long.numberOfTrailingZeros(todo);
      if (EventBlocks.gapAfter(timeline, event) < longestSide) {
        return SHORT_ROLL;
      }
      int tiltCode = timeline.tiltCode(event);
      ball += run(ball, tiltCode) * Runs.stride(WallLines.MAX_LENGTH, tiltCode);
    }
    return ball;
  }

  @Override
  public int playEach(Timeline timeline, int first, long events, int ball) {
    for (long todo = events; todo != 0; todo &= todo - 1) {
      int event = first + Long.numberOfTrailingZeros(todo);
      int tiltCode = timeline.tiltCode(event);
      int steps = Math.min(EventBlocks.mostSteps(timeline, event), run(ball, tiltCode));
      ball += steps * Runs.stride(WallLines.MAX_LENGTH, tiltCode);
    }
    return ball;
  }
}
