package org.tiltyard.io.internal.format;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Writer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tiltyard.io.internal.grid.FileContent;
import org.tiltyard.io.internal.json.MazeRows;
import org.tiltyard.io.internal.text.Source;

/** A JSON or Python list of rows, alone or after a name, as in {@code grid = [[0, 1]]}. */
final class MatrixFormat implements Format {
  private static final String VARIABLE = "\\s*+\\w++ *= *";

  @Override
  public String name() {
    return "matrix";
  }

  @Override
  public Walls walls() {
    return Walls.BLOCKS;
  }

  @Override
  public Marks marks() {
    return Marks.NONE;
  }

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
  public FileContent read(Source source, ReadRequest request) {
    Matcher variable = Pattern.compile(VARIABLE).matcher(source.text().peekLine(100));
    if (variable.lookingAt()) {
      source.text().skip(variable.end());
    }
    return MazeRows.readAlone(source, request.legend());
  }

  @Override
  public void write(FileContent content, Writer out) throws IOException {
    out.write(CsvFormat.rows(content.maze, ", ").collect(joining("],\n [", "[[", "]]\n")));
  }
}
