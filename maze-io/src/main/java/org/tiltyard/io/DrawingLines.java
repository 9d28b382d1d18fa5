package org.tiltyard.io;

import com.google.common.base.Strings;
import org.tiltyard.io.internal.Quoted;
import org.tiltyard.model.Direction;
import org.tiltyard.model.InvalidProblemException;

/**
 * Reads a drawing in which lines of posts, {@code +---+} or {@code o---o}, alternate with lines of
 * cells.
 */
final class DrawingLines {
  private static final int CELL_WIDTH = 4;

  private final MarkedMaze maze = new MarkedMaze();
  private int cols;
  private int lines;
  private String cellLine = "";

  private DrawingLines() {}

  static MazeFile read(TextInput input) {
    DrawingLines drawing = new DrawingLines();
    MazeLines.forEach(input, drawing::add);
    if (drawing.lines == 1 || drawing.lines % 2 == 0) {
      throw new InvalidProblemException(
          "the drawing ends early; its last line is the bottom wall, +---+");
    }
    MazeFile file = drawing.maze.toFile();
    return drawing.maze.hasMarks() ? file : MazeFile.ofContest(file.maze);
  }

  private void add(String line) {
    if (lines++ % 2 == 1) {
      cellLine = line;
      return;
    }
    String posts = line.stripLeading();
    cols = lines == 1 ? Math.max(1, posts.length() / CELL_WIDTH) : cols;
    checkPosts(posts);
    if (lines > 1) {
      // A line of cells may begin with a gap in the wall, so the posts tell its indent.
      addRow(
          cellLine.substring(Math.min(line.length() - posts.length(), cellLine.length())), posts);
    }
  }

  private void checkPosts(String line) {
    String posts = line.replace('o', '+');
    boolean sound = posts.length() == CELL_WIDTH * cols + 1 && posts.endsWith("+");
    for (int at = 0; sound && at < CELL_WIDTH * cols; at += CELL_WIDTH) {
      sound = posts.startsWith("+---", at) || posts.startsWith("+   ", at);
    }
    if (!sound) {
      throw new InvalidProblemException(
          Quoted.of(line)
              + " is not a line of posts; it needs \"+---\" or \"+   \" for each of "
              + cols
              + " columns, then \"+\"");
    }
  }

  private void addRow(String cells, String postsBelow) {
    String padded = Strings.padEnd(cells, postsBelow.length(), ' ');
    StringBuilder contents = new StringBuilder();
    for (int at = 0; at < padded.length(); at++) {
      char found = padded.charAt(at);
      if (at % CELL_WIDTH == 2 && at < postsBelow.length()) {
        contents.append(found == ' ' ? '.' : found);
      } else if (found != ' '
          && (found != '|' || at % CELL_WIDTH != 0 || at >= postsBelow.length())) {
        throw new InvalidProblemException(
            "in the line above, "
                + Quoted.of("" + found)
                + " at position "
                + (at + 1)
                + " is out of place; walls go under the posts, and marks midway between them");
      }
    }
    int row = maze.addRow(contents.toString());
    for (int col = 0; col < cols; col++) {
      if (padded.charAt(CELL_WIDTH * col) == '|') {
        maze.builder().addWall(row, col, Direction.LEFT);
      }
      if (postsBelow.charAt(CELL_WIDTH * col + 1) == '-') {
        maze.builder().addWall(row, col, Direction.DOWN);
      }
    }
  }
}
