package org.tiltyard.io.internal.content;

import java.util.Collections;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.MazeBuilder;

/** Builds a maze from the sum of the {@link Direction#bit bits} of each cell's walled sides. */
public final class ThinWalls {
  private ThinWalls() {}

  /** Returns a maze with no blocks. The function takes a row and a column. */
  public static Maze of(int rows, int cols, IntBinaryOperator sides) {
    return add(Collections.nCopies(rows, ".".repeat(cols)), sides);
  }

  /** Returns a maze with the blocks of those rows. */
  public static Maze add(List<String> rows, IntBinaryOperator sides) {
    MazeBuilder maze = Maze.builder();
    Direction[] ways = Direction.values();
    for (int row = 0; row < rows.size(); row++) {
      maze.addRow(rows.get(row));
      for (int col = 0; col < rows.get(row).length(); col++) {
        int walled = sides.applyAsInt(row, col);
        for (Direction way : ways) {
          if ((walled & way.bit()) != 0) {
            maze.addWall(row, col, way);
          }
        }
      }
    }
    return maze.build();
  }
}
