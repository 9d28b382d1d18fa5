package org.tiltyard.io.internal.format;

import static java.util.stream.Collectors.joining;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.grid.Legend;
import org.tiltyard.io.internal.json.MazeRows;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;

/**
 * A list of rows as JSON, Python, JavaScript, Java, C or C# writes it, alone or after a
 * declaration, as in {@code grid = [[0, 1]]}.
 */
public final class MatrixCodec implements Codec.SingleMaze {
  private static final Pattern DECLARATION =
      Pattern.compile("(?:[\\w \\t\\[\\]<>:*,]++=\\s*+(?:new [\\w \\[\\],]++)?)?\\s*+");

  /** A string in braces is a row only if no colon follows it, which would make it a field. */
  private static final Pattern OPENING =
      Pattern.compile(
          DECLARATION + "(?:\\[\\s*+[\\[(\"'\u201C]|\\{\\s*+(?:\\{|\"[^\"]*+\"\\s*+[,}]))");

  @Override
  public boolean recognises(String opening, String fileName) {
    // NumPy prints its brackets without commas, which makes a table.
    boolean isNumPy =
        !opening.contains(",") && opening.matches("(?s)\\s*\\[\\[ ?\\w+\\.?(?: |]\\s+\\[).*");
    return !isNumPy && OPENING.matcher(opening).lookingAt();
  }

  @Override
  public MazeFile read(Source source, Legend legend, boolean isNamed) {
    Matcher declaration = DECLARATION.matcher(source.text().peekLines());
    if (declaration.lookingAt()) {
      declaration.group().chars().forEach(skipped -> source.text().read());
    }
    return MazeRows.readAlone(source, legend);
  }

  @Override
  public Stream<String> linesOf(Maze maze, Map<Cell, Character> letters) {
    Stream<String> rows = new GridCodec('0', '1', ", ").linesOf(maze, letters);
    return Stream.of(rows.collect(joining("],\n [", "[[", "]]")));
  }
}
