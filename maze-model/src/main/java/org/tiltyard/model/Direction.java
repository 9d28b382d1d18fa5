package org.tiltyard.model;

import static com.google.common.base.Preconditions.checkArgument;

/** The four ways out of a cell. */
public enum Direction {
  UP(-1, 0, 1),
  DOWN(1, 0, 4),
  LEFT(0, -1, 2),
  RIGHT(0, 1, 8);

  private final int rowStep;
  private final int colStep;
  private final int bit;

  Direction(int rowStep, int colStep, int bit) {
    this.rowStep = rowStep;
    this.colStep = colStep;
    this.bit = bit;
  }

  /** Returns the direction from one cell to another cell in the same row or column. */
  public static Direction between(Cell from, Cell to) {
    boolean inRow = from.row() == to.row();
    checkArgument(
        inRow != (from.col() == to.col()), "no straight way leads from %s to %s", from, to);
    if (inRow) {
      return to.col() < from.col() ? LEFT : RIGHT;
    }
    return to.row() < from.row() ? UP : DOWN;
  }

  /** Returns the change in row for one step: -1, 0 or 1. */
  public int rowStep() {
    return rowStep;
  }

  /** Returns the change in column for one step: -1, 0 or 1. */
  public int colStep() {
    return colStep;
  }

  /** Returns this direction's bit in a set of sides: up 1, left 2, down 4, right 8. */
  public int bit() {
    return bit;
  }

  public Direction opposite() {
    return switch (this) {
      case UP -> DOWN;
      case DOWN -> UP;
      case LEFT -> RIGHT;
      case RIGHT -> LEFT;
    };
  }
}
