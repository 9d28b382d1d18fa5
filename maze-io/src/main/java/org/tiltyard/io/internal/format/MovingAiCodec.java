package org.tiltyard.io.internal.format;

import com.google.common.base.Ascii;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.grid.Legend;
import org.tiltyard.io.internal.grid.Role;
import org.tiltyard.io.internal.grid.SymbolGrid;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.io.internal.text.Lines;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.io.internal.text.TextCursor;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;

/** A Moving AI {@code .map}: a header, then a character of terrain for each cell. */
public final class MovingAiCodec implements Codec.SingleMaze {
  private static final String HEADER =
      "(?i)\\s*(?:type\\s+\\w+\\s+)?(?:(?:height|width)\\s+\\d+\\s+){2}map\\b|\\s*type\\s+\\w+\\s+(?:height|width)\\b";
  private static final String SCENARIOS =
      "(?i)\\W*version\\W+1.*\\n\\W*\\d+\\W.*\\p{L}.*(?:\\W+\\d+){7}";

  @Override
  public boolean recognises(String opening, String fileName) {
    return begins(opening, HEADER) || begins(opening, SCENARIOS);
  }

  private static boolean begins(String opening, String pattern) {
    return Pattern.compile(pattern).matcher(Ascii.truncate(opening, 300, "")).lookingAt();
  }

  @Override
  public MazeFile read(Source source, Legend legend, boolean isNamed) {
    if (begins(source.text().peekLines(), SCENARIOS)) {
      throw source.error(
          "these are scenarios, not a maze; give their map as the file, and these with"
              + " --scenarios");
    }
    Map<String, Side> size = readHeader(source.text());
    Side height = size.get("height");
    Side width = size.get("width");
    if (height == null || width == null) {
      throw source
          .text()
          .error("the header above \"map\" needs the lines \"height H\" and \"width W\"");
    }
    source.text().skipEmptyLines();
    SymbolGrid grid = new SymbolGrid(source);
    Lines.forEachFilled(
        source,
        false,
        line -> grid.add(source.text().line(), grid.symbols().codesOf(line.strip())));
    MazeFile content = grid.read(legend.with(Role.OPEN, ".GSgs").with(Role.WALL, "@OTWotw"), false);
    Maze maze = content.maze();
    if (maze.rows() != height.cells() || maze.cols() != width.cells()) {
      throw source.error(
          (maze.rows() != height.cells() ? height : width).line(),
          "the header gives %s x %s but the rows make a %s; correct it, or check that the file is whole"
              .formatted(height.cells(), width.cells(), maze));
    }
    return content;
  }

  /** A height or a width, and the line that gives it. */
  private record Side(int cells, int line) {}

  private static Map<String, Side> readHeader(TextCursor text) {
    Map<String, Side> size = new HashMap<>();
    for (String line = ""; !Ascii.equalsIgnoreCase(line, "map"); text.skipRestOfLine()) {
      text.skipToContent();
      line = text.peekLine(100).strip();
      Matcher side = Pattern.compile("(?i)(height|width)\\s+(\\d{1,9})").matcher(line);
      if (side.matches()) {
        size.put(
            Ascii.toLowerCase(side.group(1)),
            new Side(Integer.parseInt(side.group(2)), text.line()));
      } else if (!line.matches("(?i)map|type\\s.*")) {
        throw text.error(
            Quoted.of(line)
                + " is not in a map's header; that is the lines \"type octile\", \"height H\","
                + " \"width W\" and \"map\"");
      }
    }
    return size;
  }

  @Override
  public Stream<String> linesOf(Maze maze, Map<Cell, Character> letters) {
    return Stream.concat(
        Stream.of("type octile", "height " + maze.rows(), "width " + maze.cols(), "map"),
        maze.toRows().stream().map(row -> row.replace('#', '@')));
  }
}
