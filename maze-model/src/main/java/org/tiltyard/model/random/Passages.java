package org.tiltyard.model.random;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.MazeBuilder;
import org.tiltyard.model.SeededRandom;

/**
 * A grid with a wall on every side of every cell, and the passages that have been cut through those
 * walls.
 */
final class Passages {
  private static final Direction[] DIRECTIONS = Direction.values();

  /** The grid without walls, which knows each cell's neighbours. */
  final Maze board;

  private final byte[] openSides;

  Passages(int rows, int cols) {
    board = Mazes.open(rows, cols);
    openSides = new byte[rows * cols];
  }

  /** Returns the sum of {@link Direction#bit()} over the cell's passages. */
  int openSides(int cell) {
    return openSides[cell];
  }

  /** Cuts a passage, and returns the neighbour that it leads to. */
  @CanIgnoreReturnValue
  int cut(int cell, Direction side) {
    int next = cell + board.stride(side);
    openSides[cell] = (byte) (openSides[cell] | side.bit());
    openSides[next] = (byte) (openSides[next] | side.opposite().bit());
    return next;
  }

  /** Returns a random side from a sum of {@link Direction#bit()}s, each side equally likely. */
  static Direction oneOf(int sides, SeededRandom random) {
    while (true) {
      Direction side = DIRECTIONS[random.nextInt(DIRECTIONS.length)];
      if ((sides & side.bit()) != 0) {
        return side;
      }
    }
  }

  /** Makes loops, by giving that share of the dead ends a second passage. */
  void openDeadEnds(double share, SeededRandom random) {
    for (int cell = 0; cell < openSides.length; cell++) {
      int walledSides = board.exits(cell) & ~openSides[cell];
      if (Integer.bitCount(openSides[cell]) == 1 && walledSides != 0 && random.chance(share)) {
        cut(cell, oneOf(walledSides, random));
      }
    }
  }

  Maze withThinWalls() {
    MazeBuilder maze = Maze.builder();
    board.toRows().forEach(maze::addRow);
    for (int cell = 0; cell < openSides.length; cell++) {
      for (Direction side : DIRECTIONS) {
        if ((openSides[cell] & side.bit()) == 0) {
          maze.addWall(cell / board.cols(), cell % board.cols(), side);
        }
      }
    }
    return maze.build();
  }

  /**
   * Returns a maze of blocks that is about twice as high and wide as this grid. The grid's cells go
   * on the even rows and columns, and its walls become the blocks between them.
   */
  Maze withBlocks(int rows, int cols) {
    MazeBuilder maze = Maze.builder();
    char[] line = new char[cols];
    for (int row = 0; row < rows; row++) {
      for (int col = 0; col < cols; col++) {
        int sides = openSides[row / 2 * board.cols() + col / 2];
        boolean open =
            row % 2 == 0
                ? col % 2 == 0 || (sides & Direction.RIGHT.bit()) != 0
                : col % 2 == 0 && (sides & Direction.DOWN.bit()) != 0;
        line[col] = open ? '.' : '#';
      }
      maze.addRow(new String(line));
    }
    return maze.build();
  }
}
