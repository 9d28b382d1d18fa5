package org.tiltyard.io;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tiltyard.io.internal.Quoted;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Limits;

/**
 * Reads and writes a maze with a character for each cell: {@code .#}, ice's {@code .0}, or {@code
 * 01}.
 */
final class GridLines {
  private GridLines() {}

  /** Takes the format, or none. Its first rows may all be open, so only the whole maze tells. */
  static MazeFile read(TextInput input, Optional<MazeFormat> known) {
    int firstLine = input.line();
    List<String> rows = new ArrayList<>();
    MazeLines.forEach(
        input,
        line -> {
          if (rows.size() == Limits.MAX_SIDE) {
            throw new InvalidProblemException(
                "the maze has "
                    + (rows.size() + 1)
                    + " rows or more; the limit is "
                    + Limits.MAX_SIDE);
          }
          rows.add(line.strip());
        });
    MazeFormat format = known.orElseGet(() -> formatOf(rows));
    MarkedMaze maze = new MarkedMaze();
    for (int row = 0; row < rows.size(); row++) {
      try {
        maze.addRow(plain(rows.get(row), format));
      } catch (InvalidProblemException e) {
        throw input.error(firstLine + row, e.getMessage());
      }
    }
    return maze.toFile();
  }

  private static MazeFormat formatOf(List<String> rows) {
    Predicate<String> has =
        symbols ->
            symbols
                .chars()
                .anyMatch(symbol -> rows.stream().anyMatch(row -> row.indexOf(symbol) >= 0));
    if (has.test("#") || !has.test("01")) {
      return MazeFormat.GRID;
    }
    if (rows.stream().allMatch(row -> row.matches("[01]\\.0+"))) {
      throw new InvalidProblemException(
          "this could be ice, or one column of numbers; add --format ice or --format csv");
    }
    if (has.test(".")) {
      return MazeFormat.ICE;
    }
    if (!has.test("1") && rows.stream().anyMatch(MarkedMaze.MARK::matchesAnyOf)) {
      throw new InvalidProblemException(
          "each 0 could be a rock or an open cell; add --format ice or --format digits");
    }
    return MazeFormat.DIGITS;
  }

  /** Returns the row in {@code .} and {@code #}, with its marks. */
  static String plain(String row, MazeFormat format) {
    if (format == MazeFormat.GRID) {
      return row;
    }
    String symbols = symbolsOf(format);
    char open = symbols.charAt(0);
    char wall = symbols.charAt(1);
    char[] cells = row.toCharArray();
    for (int col = 0; col < cells.length; col++) {
      if (cells[col] == open || cells[col] == wall) {
        cells[col] = cells[col] == open ? '.' : '#';
      } else if (!MarkedMaze.MARK.matches(cells[col])) {
        throw new InvalidProblemException(
            "the row has %s in column %s; read as %s, a cell is '%s' (open) or '%s' (wall)"
                .formatted(Quoted.of("" + cells[col]), col, format, open, wall));
      }
    }
    return new String(cells);
  }

  static Stream<String> write(List<String> plainRows, MazeFormat format) {
    String symbols = symbolsOf(format);
    return plainRows.stream()
        .map(row -> row.replace('.', symbols.charAt(0)).replace('#', symbols.charAt(1)));
  }

  /** Returns the open cell's character, then the wall's. */
  private static String symbolsOf(MazeFormat format) {
    return switch (format) {
      case GRID -> ".#";
      case ICE -> ".0";
      case MOVINGAI -> ".@";
      default -> "01";
    };
  }
}
