package org.tiltyard.compare.internal.run;

import java.util.ArrayList;
import java.util.List;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;

/** The top left of a maze, as the report shows it. */
final class MazeThumbnail {
  private static final int MAX_SIDE = 30;

  private MazeThumbnail() {}

  /** Returns rows of {@code #} and {@code .}. Thin walls get rows and columns of their own. */
  static List<String> of(Maze maze) {
    int rows = Math.min(maze.rows(), MAX_SIDE);
    int cols = Math.min(maze.cols(), MAX_SIDE);
    int step = maze.hasThinWalls() ? 1 : 2;
    List<String> lines = new ArrayList<>();
    for (int row = 0; row < 2 * rows - 1; row += step) {
      StringBuilder line = new StringBuilder();
      for (int col = 0; col < 2 * cols - 1; col += step) {
        line.append(isOpen(maze, row, col) ? '.' : '#');
      }
      lines.add(line.toString());
    }
    return lines;
  }

  /** Takes doubled coordinates, in which the odd ones lie between two cells. */
  private static boolean isOpen(Maze maze, int row, int col) {
    if (row % 2 == 1) {
      return col % 2 == 0 && maze.canStep(row / 2, col / 2, Direction.DOWN);
    }
    return col % 2 == 0
        ? maze.isOpen(row / 2, col / 2)
        : maze.canStep(row / 2, col / 2, Direction.RIGHT);
  }
}
