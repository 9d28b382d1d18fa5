package org.tiltyard.model;

import static org.tiltyard.model.Limits.MAX_SIDE;

import com.google.common.primitives.Bytes;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.BitSet;
import java.util.Locale;
import java.util.Objects;

/** Builds a {@link Maze}. A bad row is refused as it is added, so a reader can name its line. */
public final class MazeBuilder {
  private static final int UP = Direction.UP.bit();
  private static final int DOWN = Direction.DOWN.bit();
  private static final int LEFT = Direction.LEFT.bit();
  private static final int RIGHT = Direction.RIGHT.bit();
  private static final int BLOCK = UP | DOWN | LEFT | RIGHT;

  private final BitSet open = new BitSet();

  /** For each cell, the sum of the bits of its walled sides. A block has all four. */
  private byte[] walls = new byte[0];

  private int rows;
  private int cols;

  MazeBuilder() {}

  /** Adds a row at the bottom, in which {@code .} is open and {@code #} is a block. */
  @CanIgnoreReturnValue
  public MazeBuilder addRow(String row) {
    check(row);
    cols = row.length();
    int first = rows * cols;
    walls =
        Bytes.ensureCapacity(walls, first + cols, Math.min(first, (MAX_SIDE - rows - 1) * cols));
    open.set(first, first + cols);
    for (int col = row.indexOf('#'); col >= 0; col = row.indexOf('#', col + 1)) {
      open.clear(first + col);
      walls[first + col] = (byte) BLOCK;
    }
    rows++;
    return this;
  }

  /**
   * Puts a thin wall on one side of a cell whose row has been added. The wall blocks steps in both
   * directions, so the neighbour needs no call of its own.
   */
  @CanIgnoreReturnValue
  public MazeBuilder addWall(int row, int col, Direction side) {
    int index = Objects.checkIndex(row, rows) * cols + Objects.checkIndex(col, cols);
    walls[index] = (byte) (walls[index] | side.bit());
    return this;
  }

  public Maze build() {
    if (rows == 0) {
      throw new InvalidProblemException("the maze has no rows; it needs at least one cell");
    }
    byte[] exits = new byte[rows * cols];
    for (int row = 0; row < rows; row++) {
      for (int col = 0, cell = row * cols; col < cols; col++, cell++) {
        // A side is walled if the cell says so, or if its neighbour says so of the facing side.
        // The bits of facing sides are two places apart, and beyond the edge all is block.
        int walled =
            walls[cell]
                | ((row > 0 ? walls[cell - cols] : BLOCK) & DOWN) >> 2
                | ((col > 0 ? walls[cell - 1] : BLOCK) & RIGHT) >> 2
                | ((row < rows - 1 ? walls[cell + cols] : BLOCK) & UP) << 2
                | ((col < cols - 1 ? walls[cell + 1] : BLOCK) & LEFT) << 2;
        exits[cell] = (byte) (BLOCK & ~walled);
      }
    }
    return new Maze(rows, cols, (BitSet) open.clone(), exits);
  }

  private void check(String row) {
    if (rows == MAX_SIDE) {
      throw new InvalidProblemException(
          "the maze has " + (rows + 1) + " rows or more; the limit is " + MAX_SIDE);
    }
    if (row.length() > MAX_SIDE) {
      throw badRow("has " + row.length() + " cells; the limit is " + MAX_SIDE);
    }
    for (int col = 0; col < row.length(); col++) {
      if (row.charAt(col) != '.' && row.charAt(col) != '#') {
        throw badRow(
            "has "
                + describe(row.codePointAt(col))
                + " in column "
                + col
                + "; a cell is '.' (open) or '#' (wall), so replace or remove it");
      }
    }
    if (row.isEmpty()) {
      throw badRow("is empty; a row needs at least one cell");
    }
    if (rows > 0 && row.length() != cols) {
      throw badRow(
          "has length "
              + row.length()
              + " but row 0 has length "
              + cols
              + "; all rows must be equally long, so pad the short ones with '#'");
    }
  }

  private InvalidProblemException badRow(String fault) {
    return new InvalidProblemException("maze row " + rows + " " + fault);
  }

  private static String describe(int character) {
    return character >= ' ' && character <= '~'
        ? "'" + (char) character + "'"
        : String.format(Locale.ROOT, "the character U+%04X", character);
  }
}
