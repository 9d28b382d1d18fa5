package org.tiltyard.io;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tiltyard.io.internal.Quoted;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Limits;

/** Reads a matrix of 0 and 1 as a spreadsheet, NumPy or pandas saves it. */
final class MatrixTable {
  private static final Pattern DATA_LINE = Pattern.compile("^\\W*\\d.*\\d|^[#.SG] *[,;\\t]");
  private static final Pattern HEADING =
      Pattern.compile(".*\\p{L}{2}.*|\\p{L}\\d+|(?i:[A-CH-OQRT-Z])");

  /** What a spreadsheet or NumPy may put after a digit. */
  private static final String WHOLE = "(?:[.,]0*)?(?:[eE]\\+?0+)?";

  private static final CharMatcher BRACKET = CharMatcher.anyOf("[]");

  private MatrixTable() {}

  static MazeFile read(TextInput input) {
    TableRows rows = new TableRows(input, DATA_LINE, ' ', 32 * Limits.MAX_SIDE);
    MarkedMaze maze = new MarkedMaze();
    boolean hasBegun = false;
    List<String> header = List.of();
    for (Optional<TableRows.Row> row = rows.next(); row.isPresent(); row = rows.next()) {
      List<String> cells = row.get().cells();
      if (!hasBegun && isHeader(cells)) {
        header = cells;
        continue;
      }
      hasBegun = true;
      try {
        maze.addRow(rowOf(cells.subList(hasRowNumbers(header, cells) ? 1 : 0, cells.size())));
      } catch (InvalidProblemException e) {
        throw input.error(row.get().line(), e.getMessage());
      }
    }
    return maze.toFile();
  }

  /** Above them a header has nothing, or a name for them. */
  private static boolean hasRowNumbers(List<String> header, List<String> cells) {
    return header.size() > 1
        && (header.get(0).matches("(?i)|id|index|row")
            || (header.get(0).matches("0|A|a") && header.size() == cells.size() - 1));
  }

  private static boolean isHeader(List<String> cells) {
    List<String> filled = cells.stream().filter(cell -> !cell.isEmpty()).toList();
    boolean counts =
        IntStream.range(0, filled.size()).allMatch(col -> filled.get(col).equals("" + col));
    boolean hasDigit = filled.contains("0") || filled.contains("1");
    return (counts && (filled.size() > 2 || cells.get(0).isEmpty()))
        || (!hasDigit && filled.stream().anyMatch(HEADING.asMatchPredicate()));
  }

  private static String rowOf(List<String> cells) {
    int end = cells.size();
    while (end > 0 && cells.get(end - 1).isEmpty()) {
      end--;
    }
    StringBuilder row = new StringBuilder();
    cells.subList(0, end).forEach(cell -> row.append(cellOf(BRACKET.trimFrom(cell))));
    return row.toString();
  }

  /** Returns {@code .}, {@code #} or a mark. */
  static char cellOf(String text) {
    if (text.length() == 1
        && (text.equals(".") || text.equals("#") || MarkedMaze.MARK.matches(text.charAt(0)))) {
      return text.charAt(0);
    }
    if (text.equals("0") || (!text.equals("1") && text.matches("0" + WHOLE))) {
      return '.';
    }
    if (text.equals("1") || text.matches("1" + WHOLE)) {
      return '#';
    }
    throw new InvalidProblemException(
        Quoted.of(text) + " is no cell; in a matrix a cell is 0 (open) or 1 (wall)");
  }
}
