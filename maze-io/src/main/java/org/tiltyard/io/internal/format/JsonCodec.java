package org.tiltyard.io.internal.format;

import java.io.IOException;
import java.io.Writer;
import java.util.Map;
import java.util.regex.Pattern;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.json.ProblemWriter;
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
  public void write(MazeFile content, Map<Cell, Character> letters, Writer out) throws IOException {
    ProblemWriter.of(content).writeTo(out);
    out.write('\n');
  }
}
