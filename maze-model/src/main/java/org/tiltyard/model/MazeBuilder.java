package org.tiltyard.model;

import static org.tiltyard.model.Limits.MAX_SIDE;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Locale;
import java.util.Objects;

/** Builds a {@link Maze}. A bad row is refused as it is added, so a reader can name its line. */
public final class MazeBuilder {
  private final BitSet open = new BitSet();
  private byte[] thinWalls = new byte[0];
  private int rows;
  private int cols;

  MazeBuilder() {}

  /** Adds a row at the bottom, in which {@code .} is open and {@code #} is a block. */
  @CanIgnoreReturnValue
  public MazeBuilder addRow(String row) {
    check(row);
    cols = row.length();
    for (int col = 0; col < cols; col++) {
      if (row.charAt(col) == '.') {
        open.set(rows * cols + col);
      }
    }
    rows++;
    return this;
  }

  /** Puts a thin wall on one side of a cell whose row has been added. It stands for both cells. */
  @CanIgnoreReturnValue
  public MazeBuilder addWall(int row, int col, Direction side) {
    int index = Objects.checkIndex(row, rows) * cols + Objects.checkIndex(col, cols);
    if (index >= thinWalls.length) {
      thinWalls = Arrays.copyOf(thinWalls, Math.max(rows * cols, 2 * thinWalls.length));
    }
    thinWalls[index] = (byte) (thinWalls[index] | side.bit());
    return this;
  }

  public Maze build() {
    if (rows == 0) {
      throw new InvalidProblemException("the maze has no rows; it needs at least one cell");
    }
    byte[] exits = new byte[rows * cols];
    for (int row = 0; row < rows; row++) {
      for (int col = 0; col < cols; col++) {
        int index = row * cols + col;
        if (col > 0) {
          connect(exits, index - 1, Direction.RIGHT, index);
        }
        if (row > 0) {
          connect(exits, index - cols, Direction.DOWN, index);
        }
      }
    }
    return new Maze(rows, cols, (BitSet) open.clone(), exits);
  }

  private void connect(byte[] exits, int from, Direction direction, int to) {
    Direction back = direction.opposite();
    if (open.get(from) && open.get(to) && !isWalled(from, direction) && !isWalled(to, back)) {
      exits[from] = (byte) (exits[from] | direction.bit());
      exits[to] = (byte) (exits[to] | back.bit());
    }
  }

  private boolean isWalled(int index, Direction side) {
    return index < thinWalls.length && (thinWalls[index] & side.bit()) != 0;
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
