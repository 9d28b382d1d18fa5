package org.tiltyard.io.internal.format;

import java.io.IOException;
import java.io.Writer;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.grid.Legend;
import org.tiltyard.io.internal.json.JsonObjects;
import org.tiltyard.io.internal.json.ProblemWriter;
import org.tiltyard.io.internal.json.Problems;
import org.tiltyard.io.internal.json.Purpose;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.model.Cell;

/** Tiltyard's own format, which holds everything. A pasted statement is read as this too. */
public final class JsonCodec implements Codec {
  /** The beginning of an object, or of a list of objects. */
  private static final String OBJECT =
      "\\A\\s*+(?:\\{(?!\\s*+\\{)|\\[\\s*+(?:[{\\]/]|# ))|\\A.{0,9}\"maze\" *:";

  /** A statement assigns to {@code maze}, but does not declare it as a program does. */
  private static final String STATEMENT =
      "(?<!const |let |var )\\bmaze[ \\t]*=(?!\\s*+(?:\\{|new ))";

  private static final Pattern OPENING = Pattern.compile("(?i)" + OBJECT + "|" + STATEMENT);

  @Override
  public boolean recognises(String opening, String fileName) {
    return OPENING.matcher(opening).find();
  }

  @Override
  public Supplier<Optional<MazeFile>> readAll(
      Source source, Legend legend, Purpose purpose, boolean isNamed) {
    JsonObjects objects = new JsonObjects(source, Purpose.ANY, legend);
    return () -> {
      Optional<MazeFile> next = objects.next(fields -> Problems.of(fields, purpose));
      if (next.isEmpty() && objects.line() == 0) {
        throw source.error(
            1,
            "found no maze; write JSON such as {\"maze\": [\"..\"], \"start\": [0, 0], \"goal\":"
                + " [0, 1]}");
      }
      return next;
    };
  }

  @Override
  public void write(MazeFile content, Map<Cell, Character> letters, Writer out) throws IOException {
    ProblemWriter.of(content).writeTo(out);
    out.write('\n');
  }
}
