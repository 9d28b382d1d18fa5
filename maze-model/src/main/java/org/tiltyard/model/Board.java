package org.tiltyard.model;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * A maze with holes, and the rule by which many pieces roll on it.
 *
 * <p>In each second of tilt the pieces move together, the foremost first. A piece advances one cell
 * unless a wall is in its way, or a piece that is still there. So a train of touching pieces moves
 * as one. A piece that enters a hole leaves the board, and a hole never fills.
 */
public final class Board {
  private final Maze maze;
  private final BitSet holes = new BitSet();

  public Board(Maze maze, List<Cell> holes) {
    this.maze = maze;
    holes.forEach(hole -> this.holes.set(maze.indexOf(hole)));
  }

  public boolean isHole(Cell cell) {
    return holes.get(maze.indexOf(cell));
  }

  /**
   * Holds a tilt, and returns where each piece is then, in the order given. A piece that has fallen
   * is on its hole, where it stays and is in no other piece's way.
   *
   * <p>No piece is ever held up by one that still moves. So each piece can roll its whole way at
   * once, provided that those in front of it have rolled before.
   */
  public List<Cell> tilt(List<Cell> pieces, Direction way, long seconds) {
    int stride = maze.stride(way);
    Cell[] ends = pieces.toArray(Cell[]::new);
    BitSet taken = new BitSet();
    for (int piece : foremostFirst(pieces, way)) {
      int cell = maze.indexOf(ends[piece]);
      for (long second = 0; second < seconds && !holes.get(cell); second++) {
        if ((maze.exits(cell) & way.bit()) == 0 || taken.get(cell + stride)) {
          break;
        }
        cell += stride;
      }
      taken.set(cell, !holes.get(cell));
      ends[piece] = maze.cellAt(cell);
    }
    return List.of(ends);
  }

  /** Returns the pieces that have not fallen, in reading order. */
  public List<Cell> remaining(List<Cell> pieces) {
    return pieces.stream().filter(piece -> !isHole(piece)).sorted(Cell.READING_ORDER).toList();
  }

  /** Sorts the pieces' numbers, each in the low half of a long whose high half is its rank. */
  private static int[] foremostFirst(List<Cell> pieces, Direction way) {
    long[] keys = new long[pieces.size()];
    for (int piece = 0; piece < keys.length; piece++) {
      Cell cell = pieces.get(piece);
      int lead = cell.row() * way.rowStep() + cell.col() * way.colStep();
      keys[piece] = (long) -lead << Integer.SIZE | piece;
    }
    Arrays.sort(keys);
    return Arrays.stream(keys).mapToInt(key -> (int) key).toArray();
  }
}
