package org.tiltyard.io;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tiltyard.io.internal.Quoted;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;
import org.tiltyard.model.MazeBuilder;

/**
 * Reads and writes a Moving AI {@code .map}: a header, then a character of terrain for each cell.
 */
final class MovingAiMap {
  private static final CharMatcher OPEN = CharMatcher.anyOf(".GSgs").precomputed();
  private static final CharMatcher BLOCKED = CharMatcher.anyOf("@OTWotw").precomputed();
  private static final Pattern SIZE = Pattern.compile("(?i)(height|width)\\s+(\\d{1,9})");

  private MovingAiMap() {}

  static MazeFile read(TextInput input) {
    Map<String, Integer> size = readHeader(input);
    input.skipToContent();
    MazeBuilder builder = Maze.builder();
    MazeLines.forEach(input, line -> builder.addRow(plain(line.strip())));
    Maze maze = builder.build();
    if (!size.equals(Map.of("height", maze.rows(), "width", maze.cols()))) {
      throw new InvalidProblemException(
          "the header gives "
              + size
              + " but the rows make a "
              + maze
              + "; correct the header, or check that the file is whole");
    }
    return new MazeFile(maze);
  }

  private static Map<String, Integer> readHeader(TextInput input) {
    Map<String, Integer> size = new TreeMap<>();
    for (String line = ""; !Ascii.equalsIgnoreCase(line, "map"); input.skipRestOfLine()) {
      input.skipToContent();
      line = input.peekLine(100).strip();
      Matcher side = SIZE.matcher(line);
      if (side.matches()) {
        size.put(Ascii.toLowerCase(side.group(1)), Integer.valueOf(side.group(2)));
      } else if (!line.matches("(?i)map|type\\s.*")) {
        throw input.error(
            input.line(),
            Quoted.of(line)
                + " is not in a map's header; that is the lines \"type octile\", \"height H\","
                + " \"width W\" and \"map\"");
      }
    }
    return size;
  }

  private static String plain(String row) {
    char[] cells = row.toCharArray();
    for (int col = 0; col < cells.length; col++) {
      if (!OPEN.matches(cells[col]) && !BLOCKED.matches(cells[col])) {
        throw new InvalidProblemException(
            "the row has "
                + Quoted.of("" + cells[col])
                + " in column "
                + col
                + "; terrain is one of . G S (open) or @ O T W (blocked)");
      }
      cells[col] = OPEN.matches(cells[col]) ? '.' : '#';
    }
    return new String(cells);
  }

  static Stream<String> write(Maze maze) {
    return Stream.concat(
        Stream.of("type octile", "height " + maze.rows(), "width " + maze.cols(), "map"),
        GridLines.write(maze.toRows(), MazeFormat.MOVINGAI));
  }
}
