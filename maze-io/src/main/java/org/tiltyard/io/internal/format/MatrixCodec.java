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
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.model.Cell;

/** A JSON or Python list of rows, alone or after a name, as in {@code grid = [[0, 1]]}. */
public final class MatrixCodec implements Codec {
  private static final String VARIABLE = "\\s*+\\w++ *= *";

  @Override
  public boolean recognises(String opening, String fileName) {
    // NumPy prints its brackets without commas, which makes a table.
    boolean isNumPy =
        !opening.contains(",")
            && opening.matches("(?s)\\s*\\[\\[ ?\\w+\\.?[ \\]].*")
            && opening.strip().contains(" ");
    return !isNumPy
        && Pattern.compile("(?:" + VARIABLE + ")?\\s*+\\[\\s*+[\\[(\"'\u201C]")
            .matcher(opening)
            .lookingAt();
  }

  @Override
  public MazeFile read(Source source, Legend legend, boolean isNamed) {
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
