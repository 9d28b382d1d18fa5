package org.tiltyard.io.internal.format;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Writer;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.grid.Legend;
import org.tiltyard.io.internal.json.MazeRows;
import org.tiltyard.io.internal.text.Lines;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Limits;

/**
 * A list of rows as JSON, Python, Java or C writes it, alone or after a name, as in {@code grid =
 * [[0, 1]]}.
 */
public final class MatrixCodec implements Codec {
  private static final String VARIABLE = "\\s*+\\w++ *= *";

  /**
   * What stands before an array's first brace: nothing if rows in braces follow, or a declaration.
   */
  static final Pattern BRACES =
      Pattern.compile(
          "\\s*+(?=\\{\\s*+\\{)"
              + "|[\\w \\t\\[\\]<>:*]++=\\s*+(?:new [\\w \\[\\]]++)?\\s*+"
              + "(?=\\{\\s*+(?:\\{|\"[^\"]*+\"\\s*+[,}]))");

  private static final int MAX_BRACED_LENGTH = 6 * Limits.MAX_SIDE * Limits.MAX_SIDE;

  @Override
  public boolean recognises(String opening, String fileName) {
    // NumPy prints its brackets without commas, which makes a table.
    boolean isNumPy =
        !opening.contains(",")
            && opening.matches("(?s)\\s*\\[\\[ ?\\w+\\.?[ \\]].*")
            && opening.strip().contains(" ");
    return BRACES.matcher(opening).lookingAt()
        || (!isNumPy
            && Pattern.compile("(?:" + VARIABLE + ")?\\s*+\\[\\s*+[\\[(\"'\u201C]")
                .matcher(opening)
                .lookingAt());
  }

  /** Returns the array as a list, on the same lines. */
  private static Source withBrackets(Source source) {
    StringBuilder text = new StringBuilder("\n".repeat(source.text().line() - 1));
    Lines.forEach(
        source,
        line -> {
          if (text.append(line.replaceFirst("(?<=})\\s*;", "").replace('{', '[').replace('}', ']'))
                  .append('\n')
                  .length()
              > MAX_BRACED_LENGTH) {
            throw new InvalidProblemException(
                "the array is past the limit of " + Limits.MAX_SIDE + " cells a side");
          }
        });
    return source.withText(text.toString());
  }

  @Override
  public MazeFile read(Source source, Legend legend, boolean isNamed) {
    Matcher declaration = BRACES.matcher(source.text().peekLines());
    if (declaration.lookingAt()) {
      declaration.group().chars().forEach(skipped -> source.text().read());
      return MazeRows.readAlone(withBrackets(source), legend);
    }
    Matcher variable = Pattern.compile(VARIABLE).matcher(source.text().peekLine(100));
    if (variable.lookingAt()) {
      source.text().skip(variable.end());
    }
    return MazeRows.readAlone(source, legend);
  }

  @Override
  public void write(MazeFile content, Map<Cell, Character> letters, Writer out) throws IOException {
    out.write(CsvCodec.rows(content.maze(), ", ").collect(joining("],\n [", "[[", "]]\n")));
  }
}
