package org.tiltyard.model.random;

import java.util.BitSet;
import java.util.List;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;

/**
 * Carves by Wilson's algorithm, under which every perfect maze is equally likely. From each cell
 * that is not yet in the maze, it walks at random until it meets the maze, and then carves the path
 * of that walk with its loops erased.
 */
final class Wilson {
  private Wilson() {}

  static void carve(Passages passages, SeededRandom random) {
    Maze board = passages.board;
    BitSet joined = new BitSet(board.cellCount());
    // The maze begins in the middle, which the first random walk finds sooner than it would find a
    // corner.
    joined.set(board.indexOf(new Cell(board.rows() / 2, board.cols() / 2)));
    // A later exit from a cell overwrites an earlier one, which erases the loop between them.
    byte[] lastExit = new byte[board.cellCount()];
    List<Direction> ways = List.of(Direction.values());
    for (int first = joined.nextClearBit(0);
        first < lastExit.length;
        first = joined.nextClearBit(first)) {
      for (int cell = first; !joined.get(cell); ) {
        int way = (int) (random.nextLong() >>> 62);
        if ((board.exits(cell) & ways.get(way).bit()) != 0) {
          lastExit[cell] = (byte) way;
          cell += board.stride(ways.get(way));
        }
      }
      for (int cell = first;
          !joined.get(cell);
          cell = passages.cut(cell, ways.get(lastExit[cell]))) {
        joined.set(cell);
      }
    }
  }
}
