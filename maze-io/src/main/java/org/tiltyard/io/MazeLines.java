package org.tiltyard.io;

import java.util.function.Consumer;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Limits;

/**
 * The lines of a maze in a text file. Empty lines may come before and after them, but not between.
 */
final class MazeLines {
  /** Leaves room for blanks around the longest line of a drawing. */
  private static final int MAX_LINE = 5 * Limits.MAX_SIDE;

  private MazeLines() {}

  /** Hands on each line without its trailing blanks, and adds its number to what that refuses. */
  static void forEach(TextInput input, Consumer<String> action) {
    forEach(input, action, false);
  }

  /** Does the same for a list, in which empty lines may come anywhere. */
  static void forEachFilled(TextInput input, Consumer<String> action) {
    forEach(input, action, true);
  }

  private static void forEach(TextInput input, Consumer<String> action, boolean allowsGaps) {
    int firstEmptyLine = 0;
    for (; input.peek() != TextInput.END; input.read()) {
      String line = input.peekLine(MAX_LINE);
      if (line.length() == MAX_LINE) {
        throw input.error(
            input.line(),
            "the row has "
                + MAX_LINE
                + " characters or more; the limit is "
                + Limits.MAX_SIDE
                + " cells");
      }
      if (line.isBlank()
          || line.startsWith(TextInput.FENCE)
          || (line.startsWith("# ") && line.matches("# +\\p{L}{3}.*"))) {
        firstEmptyLine = firstEmptyLine == 0 ? input.line() : firstEmptyLine;
      } else if (firstEmptyLine != 0 && !allowsGaps) {
        throw input.error(
            firstEmptyLine, "an empty line splits the maze; a file holds one maze, so remove it");
      } else {
        try {
          action.accept(line.stripTrailing());
        } catch (InvalidProblemException e) {
          throw input.error(input.line(), e.getMessage());
        }
      }
      input.skip(line.length());
    }
  }
}
