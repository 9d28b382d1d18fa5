package org.tiltyard.io;

import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;
import org.tiltyard.model.MazeBuilder;

/** Reads a maze from a file of its own. */
public final class MazeReader {
  /** Leaves room for blanks around the longest row. */
  private static final int MAX_LINE = 4 * Limits.MAX_SIDE;

  private MazeReader() {}

  /**
   * Reads rows of {@code .} and {@code #}. Blanks around a row, and empty lines around the maze, do
   * not count. The caller closes the input.
   */
  public static Maze read(TextInput input) {
    input.skipToContent();
    MazeBuilder maze = Maze.builder();
    int firstEmptyLine = 0;
    for (; input.peek() != TextInput.END; input.read()) {
      String line = input.peekLine(MAX_LINE);
      if (line.length() == MAX_LINE) {
        throw input.error(
            input.line(),
            "the row has " + MAX_LINE + " characters or more; the limit is " + Limits.MAX_SIDE);
      }
      if (line.isBlank() || line.startsWith(TextInput.FENCE)) {
        firstEmptyLine = firstEmptyLine == 0 ? input.line() : firstEmptyLine;
      } else if (firstEmptyLine != 0) {
        throw input.error(
            firstEmptyLine, "an empty line splits the maze; a file holds one maze, so remove it");
      } else {
        addRow(maze, line.strip(), input);
      }
      input.skip(line.length());
    }
    return maze.build();
  }

  private static void addRow(MazeBuilder maze, String row, TextInput input) {
    try {
      maze.addRow(row);
    } catch (InvalidProblemException e) {
      throw input.error(input.line(), e.getMessage());
    }
  }
}
