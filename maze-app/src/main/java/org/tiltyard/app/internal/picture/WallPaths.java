package org.tiltyard.app.internal.picture;

import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;

/**
 * A maze's walls as SVG paths, in which a cell is a unit square. Neighbouring walls are joined,
 * which keeps files small.
 */
final class WallPaths {
  private WallPaths() {}

  /** Returns a path to fill. */
  static String blocks(Maze maze) {
    return cells(maze, (row, col) -> !maze.isOpen(row, col));
  }

  /** Returns a path to fill, of the cells that pass a test. */
  static String cells(Maze maze, Test test) {
    return runs(
        maze.rows(),
        maze.cols(),
        test,
        (row, col, length) -> "M" + col + " " + row + "h" + length + "v1H" + col + "z");
  }

  /** Returns a path to stroke. */
  static String thinWalls(Maze maze) {
    return runs(
            maze.rows(),
            maze.cols(),
            (row, col) -> maze.hasThinWall(new Cell(row, col), Direction.UP),
            (row, col, length) -> "M" + col + " " + row + "h" + length)
        + runs(
            maze.cols(),
            maze.rows(),
            (col, row) -> maze.hasThinWall(new Cell(row, col), Direction.LEFT),
            (col, row, length) -> "M" + col + " " + row + "v" + length);
  }

  /** Returns the lines between the cells. */
  static String grid(Maze maze) {
    return runs(
            maze.rows(),
            maze.cols(),
            (row, col) -> row > 0,
            (row, col, length) -> "M0 " + row + "h" + length)
        + runs(
            maze.cols(),
            maze.rows(),
            (col, row) -> col > 0,
            (col, row, length) -> "M" + col + " 0v" + length);
  }

  interface Test {
    boolean holds(int line, int place);
  }

  private interface Shape {
    String of(int line, int first, int length);
  }

  private static String runs(int lines, int places, Test test, Shape shape) {
    StringBuilder path = new StringBuilder();
    for (int line = 0; line < lines; line++) {
      for (int first = 0; first < places; first++) {
        int end = first;
        while (end < places && test.holds(line, end)) {
          end++;
        }
        path.append(end > first ? shape.of(line, first, end - first) : "");
        first = end;
      }
    }
    return path.toString();
  }
}
