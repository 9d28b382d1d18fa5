package org.tiltyard.io;

import org.tiltyard.model.Maze;

/** Reads a maze from a file of its own. */
public final class MazeReader {
  private MazeReader() {}

  /**
   * Reads rows of {@code .} and {@code #}, or a drawing with thin walls. Blanks around a row, and
   * empty lines around the maze, do not count. The caller closes the input.
   */
  public static Maze read(TextInput input) {
    return MarkedMaze.read(input).builder().build();
  }
}
