package org.tiltyard.model;

import com.google.common.collect.ImmutableList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A grid of open cells and blocks ({@code #}), with optional thin walls between cells. Outside the
 * grid is wall.
 *
 * <p>Two questions cover both kinds of wall: {@link #isOpen(Cell)} and {@link #canStep(Cell,
 * Direction)}. Inner loops can test a step without making objects, by using a cell's
 * <em>index</em>, which is {@code row * cols() + col}. This is one step of a ball, if no wall is in
 * its way:
 *
 * <pre>{@code
 * int ball = maze.indexOf(cell);
 * if ((maze.exits(ball) & direction.bit()) != 0) {
 *   ball += maze.stride(direction);
 * }
 * }</pre>
 *
 * <p>For each cell a maze stores a byte for its exits, and a bit for whether it is open.
 */
public final class Maze {
  private final int rows;
  private final int cols;
  private final BitSet open;
  private final byte[] exits;

  Maze(int rows, int cols, BitSet open, byte[] exits) {
    this.rows = rows;
    this.cols = cols;
    this.open = open;
    this.exits = exits;
  }

  /** Returns the maze with these rows, in which {@code .} is open and {@code #} is a block. */
  public static Maze of(String... rows) {
    return of(Arrays.asList(rows));
  }

  /** Returns the maze with these rows, in which {@code .} is open and {@code #} is a block. */
  public static Maze of(List<String> rows) {
    MazeBuilder builder = builder();
    rows.forEach(builder::addRow);
    return builder.build();
  }

  /** Returns a builder, for a maze that arrives row by row or has thin walls. */
  public static MazeBuilder builder() {
    return new MazeBuilder();
  }

  public int rows() {
    return rows;
  }

  public int cols() {
    return cols;
  }

  /** Returns the number of cells, blocks included. */
  public int cellCount() {
    return exits.length;
  }

  public int openCellCount() {
    return open.cardinality();
  }

  public boolean contains(Cell cell) {
    return contains(cell.row(), cell.col());
  }

  private boolean contains(int row, int col) {
    return row >= 0 && row < rows && col >= 0 && col < cols;
  }

  /** Returns whether the cell is inside the maze and is no block. */
  public boolean isOpen(Cell cell) {
    return isOpen(cell.row(), cell.col());
  }

  /** Returns whether the cell is inside the maze and is no block. */
  public boolean isOpen(int row, int col) {
    return contains(row, col) && open.get(row * cols + col);
  }

  /** Returns whether this cell and its neighbour that way are open, with no wall between them. */
  public boolean canStep(Cell from, Direction direction) {
    return canStep(from.row(), from.col(), direction);
  }

  /** Returns whether this cell and its neighbour that way are open, with no wall between them. */
  public boolean canStep(int row, int col, Direction direction) {
    return contains(row, col) && (exits[row * cols + col] & direction.bit()) != 0;
  }

  /** Returns whether a thin wall separates this open cell from an open neighbour. */
  public boolean hasThinWall(Cell cell, Direction side) {
    return isOpen(cell) && isOpen(cell.step(side)) && !canStep(cell, side);
  }

  /** Returns whether there is a thin wall anywhere, in O(cells). */
  public boolean hasThinWalls() {
    for (int cell = open.nextSetBit(0); cell >= 0; cell = open.nextSetBit(cell + 1)) {
      if (((exits[cell] & Direction.DOWN.bit()) == 0 && open.get(cell + cols))
          || ((exits[cell] & Direction.RIGHT.bit()) == 0
              && open.get(cell + 1)
              && (cell + 1) % cols != 0)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the index of a cell inside the maze. */
  public int indexOf(Cell cell) {
    return Objects.checkIndex(cell.row(), rows) * cols + Objects.checkIndex(cell.col(), cols);
  }

  /** Returns the cell with that index. */
  public Cell cellAt(int index) {
    Objects.checkIndex(index, exits.length);
    return new Cell(index / cols, index % cols);
  }

  /** Returns what one step in that direction adds to an index. */
  public int stride(Direction direction) {
    return direction.rowStep() * cols + direction.colStep();
  }

  /**
   * Returns the directions in which a step is possible from the cell with that index, as a set of
   * bits. A direction is in the set if its {@link Direction#bit()} is 1 there.
   */
  public int exits(int index) {
    return exits[index];
  }

  /** Copies the {@link #exits} of one row to {@code into}, beginning at {@code offset}. */
  public void copyExits(int row, byte[] into, int offset) {
    System.arraycopy(exits, Objects.checkIndex(row, rows) * cols, into, offset, cols);
  }

  /** Returns this maze with blocks on those cells too. */
  public Maze withBlocks(List<Cell> cells) {
    if (cells.isEmpty()) {
      return this;
    }
    BitSet stillOpen = (BitSet) open.clone();
    byte[] fewerExits = exits.clone();
    for (Cell cell : cells) {
      int block = indexOf(cell);
      for (Direction way : Direction.values()) {
        if (canStep(cell, way)) {
          fewerExits[block + stride(way)] &= (byte) ~way.opposite().bit();
        }
      }
      fewerExits[block] = 0;
      stillOpen.clear(block);
    }
    return new Maze(rows, cols, stillOpen, fewerExits);
  }

  /** Returns the rows as {@link #of} takes them. They do not show thin walls. */
  public List<String> toRows() {
    ImmutableList.Builder<String> text = ImmutableList.builder();
    char[] line = new char[cols];
    for (int row = 0; row < rows; row++) {
      for (int col = 0; col < cols; col++) {
        line[col] = open.get(row * cols + col) ? '.' : '#';
      }
      text.add(new String(line));
    }
    return text.build();
  }

  /**
   * Refuses a cell on which nothing can stand. {@code role} is what the message calls the cell,
   * such as "start".
   *
   * @throws InvalidProblemException if the cell is a block, or is outside the maze
   */
  public void checkOpen(String role, Cell cell) {
    if (!contains(cell)) {
      throw new InvalidProblemException(
          role
              + " "
              + cell
              + " is outside the "
              + this
              + "; cells are [row, col], from [0, 0] to "
              + new Cell(rows - 1, cols - 1));
    }
    if (!isOpen(cell)) {
      throw new InvalidProblemException(
          role
              + " "
              + cell
              + " is on a wall; it must be an open cell (cells are [row, col], counted from 0)");
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Maze maze
        && cols == maze.cols
        && Arrays.equals(exits, maze.exits)
        && open.equals(maze.open);
  }

  @Override
  public int hashCode() {
    return Objects.hash(cols, open, Arrays.hashCode(exits));
  }

  @Override
  public String toString() {
    return rows + " x " + cols + " maze";
  }
}
