package org.tiltyard.io.internal.format;

import com.google.common.primitives.Bytes;
import java.util.function.BiFunction;
import org.tiltyard.model.Direction;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;
import org.tiltyard.model.MazeBuilder;

/** Gathers the walls of a file that lists its cells, in any order. */
final class CellWalls {
  /** Tells a cell that was listed without walls from one that was not listed. */
  private static final int LISTED = 0x10;

  /** By X and then Y. */
  private final byte[][] walls = new byte[Limits.MAX_SIDE][0];

  private final BiFunction<Integer, Integer, String> names;
  private int width;
  private int height;

  /** A slip in one of the two lines that set the size shows only as a cell that is missing. */
  private int widestLine;

  private int highestLine;

  /** Takes what the file calls the cell at an X and a Y, both counted from 0. */
  CellWalls(BiFunction<Integer, Integer, String> names) {
    this.names = names;
  }

  /** Takes the sum of the walled sides' bits. */
  void put(int line, int x, int y, int sides) {
    walls[x] = Bytes.ensureCapacity(walls[x], y + 1, y);
    if (walls[x][y] != 0) {
      throw new InvalidProblemException(
          "the cell at " + names.apply(x, y) + " comes twice; keep one");
    }
    walls[x][y] = (byte) (LISTED | sides);
    widestLine = x < width ? widestLine : line;
    highestLine = y < height ? highestLine : line;
    width = Math.max(width, x + 1);
    height = Math.max(height, y + 1);
  }

  Maze toMaze(boolean countsUpward) {
    MazeBuilder maze = Maze.builder();
    for (int row = 0; row < height; row++) {
      int y = countsUpward ? height - 1 - row : row;
      maze.addRow(".".repeat(width));
      for (int x = 0; x < width; x++) {
        if (y >= walls[x].length || walls[x][y] == 0) {
          throw new InvalidProblemException(
              "the cell at "
                  + names.apply(x, y)
                  + " is missing; each needs a line, so check that the file is whole, and that"
                  + " line "
                  + widestLine
                  + (widestLine == highestLine ? "" : " and line " + highestLine)
                  + " set the right size");
        }
        for (Direction side : Direction.values()) {
          if ((walls[x][y] & side.bit()) != 0) {
            maze.addWall(row, x, side);
          }
        }
      }
    }
    return maze.build();
  }
}
