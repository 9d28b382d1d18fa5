package org.tiltyard.model.random;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.MazeBuilder;
import org.tiltyard.model.SeededRandom;

/** Carves one maze by depth-first search: go to a random new neighbour, or else step back. */
final class Backtracker {
  private static final Direction[] DIRECTIONS = Direction.values();

  private final Maze board;
  private final SeededRandom random;
  private final byte[] carved;

  Backtracker(int rows, int cols, SeededRandom random) {
    this.board = Mazes.open(rows, cols);
    this.random = random;
    this.carved = new byte[rows * cols];
  }

  Maze carve(double loops) {
    carveTree();
    openDeadEnds(loops);
    MazeBuilder maze = Maze.builder();
    board.toRows().forEach(maze::addRow);
    for (int cell = 0; cell < carved.length; cell++) {
      for (Direction side : DIRECTIONS) {
        if ((carved[cell] & side.bit()) == 0) {
          maze.addWall(cell / board.cols(), cell % board.cols(), side);
        }
      }
    }
    return maze.build();
  }

  private void carveTree() {
    // An array stands in for the call stack, which a large maze would overflow.
    int[] path = new int[carved.length];
    int depth = 0;
    while (depth >= 0) {
      int cell = path[depth];
      int sides = sidesToNewCells(cell);
      if (sides == 0) {
        depth--;
      } else {
        path[++depth] = carveOneOf(cell, sides);
      }
    }
  }

  private void openDeadEnds(double share) {
    for (int cell = 0; cell < carved.length; cell++) {
      int walledSides = board.exits(cell) & ~carved[cell];
      if (Integer.bitCount(carved[cell]) == 1 && walledSides != 0 && random.chance(share)) {
        carveOneOf(cell, walledSides);
      }
    }
  }

  private int sidesToNewCells(int cell) {
    int sides = 0;
    for (Direction side : DIRECTIONS) {
      if ((board.exits(cell) & side.bit()) != 0 && carved[cell + board.stride(side)] == 0) {
        sides |= side.bit();
      }
    }
    return sides;
  }

  /** Opens a random one of the sides, and returns the cell behind it. */
  @CanIgnoreReturnValue
  private int carveOneOf(int cell, int sides) {
    Direction side;
    do {
      side = DIRECTIONS[random.nextInt(DIRECTIONS.length)];
    } while ((sides & side.bit()) == 0);
    int next = cell + board.stride(side);
    carved[cell] = (byte) (carved[cell] | side.bit());
    carved[next] = (byte) (carved[next] | side.opposite().bit());
    return next;
  }
}
