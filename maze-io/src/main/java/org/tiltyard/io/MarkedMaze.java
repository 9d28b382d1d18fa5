package org.tiltyard.io;

import com.google.common.base.CharMatcher;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;
import org.tiltyard.model.MazeBuilder;

/** A maze being read from text, with the letters that stand on its open cells. */
final class MarkedMaze {
  private static final CharMatcher MARK = CharMatcher.anyOf("PDE");

  private final MazeBuilder builder = Maze.builder();
  private final Map<Character, Cell> marks = new HashMap<>();
  private int rows;

  /** Reads a grid of {@code .} and {@code #}, or a drawing of {@code +---} and {@code |}. */
  static MarkedMaze read(TextInput input) {
    input.skipToContent();
    MarkedMaze maze = new MarkedMaze();
    if (input.peek() == '+') {
      DrawingLines drawing = new DrawingLines(maze);
      MazeLines.forEach(input, drawing::add);
      if (!drawing.isComplete()) {
        throw new InputException(
            input.name(), "the drawing ends early; its last line is the bottom wall, +---+");
      }
    } else {
      MazeLines.forEach(input, line -> maze.addRow(line.strip()));
    }
    return maze;
  }

  /** Adds a row of {@code .}, {@code #} and marks. Returns its number. */
  @CanIgnoreReturnValue
  int addRow(String row) {
    for (int col = MARK.indexIn(row); col >= 0; col = MARK.indexIn(row, col + 1)) {
      Cell earlier = marks.put(row.charAt(col), new Cell(rows, col));
      if (earlier != null) {
        throw new InvalidProblemException(
            "there is a second "
                + row.charAt(col)
                + ", after the one at "
                + earlier
                + "; keep one");
      }
    }
    builder.addRow(MARK.replaceFrom(row, '.'));
    return rows++;
  }

  MazeBuilder builder() {
    return builder;
  }

  Optional<Cell> mark(char letter) {
    return Optional.ofNullable(marks.get(letter));
  }
}
