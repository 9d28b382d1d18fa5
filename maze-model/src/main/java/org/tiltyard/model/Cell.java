package org.tiltyard.model;

/** A place in a maze. Row 0 is at the top and column 0 at the left. */
public record Cell(int row, int col) {
  /** Returns the neighbour in that direction, whatever walls there are. */
  public Cell step(Direction direction) {
    return new Cell(row + direction.rowStep(), col + direction.colStep());
  }

  /** Returns the steps to another cell, if there were no walls. */
  public int distanceTo(Cell other) {
    return Math.abs(other.row - row) + Math.abs(other.col - col);
  }

  /** Returns {@code [row, col]}, as files and answers write a cell. */
  @Override
  public String toString() {
    return "[" + row + ", " + col + "]";
  }
}
