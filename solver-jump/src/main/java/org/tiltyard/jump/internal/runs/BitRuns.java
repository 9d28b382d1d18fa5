package org.tiltyard.jump.internal.runs;

import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Tilt;

/**
 * Runs for a maze of any size, from two bits for each cell. At 4096 x 4096 four tables of runs take
 * 128 MB and nearly every look-up misses the cache; the bits take 4 MB.
 */
public final class BitRuns implements Runs {
  private static final int FRACTION_BITS = 40;
  private static final int DOWN = ByteLanes.positionOf(Direction.DOWN);
  private static final int RIGHT = ByteLanes.positionOf(Direction.RIGHT);

  private final WallLines rows;
  private final WallLines columns;
  private final int cols;

  /**
   * Multiplying by this is quicker than dividing by the number of columns, and exact for every
   * cell.
   */
  private final long reciprocal;

  public BitRuns(Maze maze) {
    cols = maze.cols();
    reciprocal = (1L << FRACTION_BITS) / cols + 1;
    int width = (maze.cols() + ByteLanes.COUNT - 1) & -ByteLanes.COUNT;
    rows = new WallLines(maze.rows(), width);
    columns = new WallLines(width, maze.rows());
    byte[] exits = new byte[width];
    // Each byte gathers one column's walls over a band of eight rows, which transposes the walls
    // from rows into columns.
    long[] band = new long[width / ByteLanes.COUNT];
    for (int row = 0; row < maze.rows(); row++) {
      maze.copyExits(row, exits, 0);
      int rowInBand = row % Byte.SIZE;
      for (int group = 0; group < band.length; group++) {
        long walls = ~ByteLanes.load(exits, group * ByteLanes.COUNT);
        rows.addEight(row, group * ByteLanes.COUNT, ByteLanes.pack(walls, RIGHT));
        band[group] |= ByteLanes.select(walls, DOWN) << rowInBand;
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
      for (int lane = 0; lane < ByteLanes.COUNT; lane++) {
        int walls = (int) (band[group] >>> (Byte.SIZE * lane)) & 0xFF;
        columns.addEight(group * ByteLanes.COUNT + lane, topRow, walls);
      }
      band[group] = 0;
    }
  }

  @Override
  public int run(int cell, int tiltCode) {
    int row = (int) ((cell * reciprocal) >>> FRACTION_BITS);
    int col = cell - row * cols;
    boolean forward = (tiltCode & 1) == 1;
    if (tiltCode < Tilt.LEFT.code()) {
      return forward ? columns.runForward(col, row) : columns.runBackward(col, row);
    }
    return forward ? rows.runForward(row, col) : rows.runBackward(row, col);
  }
}
