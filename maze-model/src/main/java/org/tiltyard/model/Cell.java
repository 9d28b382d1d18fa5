package org.tiltyard.model;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** A place in a maze. Row 0 is at the top and column 0 at the left. */
public record Cell(int row, int col) {
  /** Row by row from the top, and from the left within a row. */
  public static final Comparator<Cell> READING_ORDER =
      (one, other) ->
          one.row != other.row
              ? Integer.compare(one.row, other.row)
              : Integer.compare(one.col, other.col);

  /** Returns the neighbour in that direction, whatever walls there are. */
  public Cell step(Direction direction) {
    return new Cell(row + direction.rowStep(), col + direction.colStep());
  }

  /** Returns the Manhattan distance to another cell: the number of steps if there were no walls. */
  public int distanceTo(Cell other) {
    return Math.abs(other.row - row) + Math.abs(other.col - col);
  }

  /**
   * Returns a hash code that few cells share. Under a record's default, 31 * row + col, over a
   * hundred cells of a large maze share each code, and a search with a {@code HashMap} of cells
   * would look slower than its algorithm is.
   */
  @Override
  public int hashCode() {
    return row * 0x9E3779B1 + col;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Cell cell && row == cell.row && col == cell.col;
  }

  /** Returns {@code [row, col]}, as files and answers write a cell. */
  @Override
  public String toString() {
    return "[" + row + ", " + col + "]";
  }
}
