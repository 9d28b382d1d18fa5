package org.tiltyard.model.random;

import org.tiltyard.model.Direction;
import org.tiltyard.model.SeededRandom;

/**
 * Carves by depth-first search: go to a random unvisited neighbour, or else step back. Corridors
 * come out long.
 */
final class Backtracker {
  private static final Direction[] DIRECTIONS = Direction.values();

  private Backtracker() {}

  static void carve(Passages passages, SeededRandom random) {
    // An array stands in for the call stack, which a large maze would overflow.
    int[] path = new int[passages.board.cellCount()];
    int depth = 0;
    while (depth >= 0) {
      int cell = path[depth];
      int sides = sidesToNewCells(passages, cell);
      if (sides == 0) {
        depth--;
      } else {
        path[++depth] = passages.cut(cell, Passages.oneOf(sides, random));
      }
    }
  }

  private static int sidesToNewCells(Passages passages, int cell) {
    int sides = 0;
    for (Direction side : DIRECTIONS) {
      if ((passages.board.exits(cell) & side.bit()) != 0
          && passages.openSides(cell + passages.board.stride(side)) == 0) {
        sides |= side.bit();
      }
    }
    return sides;
  }
}
