package org.tiltyard.io.internal.format;

import java.io.IOException;
import java.io.Writer;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.tiltyard.io.internal.grid.FileContent;
import org.tiltyard.io.internal.json.JsonObjects;
import org.tiltyard.io.internal.json.ProblemWriter;
import org.tiltyard.io.internal.json.Problems;
import org.tiltyard.io.internal.json.Purpose;
import org.tiltyard.io.internal.text.Source;

/** Tiltyard's own format, which holds everything. A pasted statement is read as this too. */
final class JsonFormat implements Format {
  private static final String OPENING =
      "(?i)\\A\\s*+(?:\\{|\\[\\s*+(?:[{\\]/]|# ))|\\bmaze[ \\t]*=|\\A.{0,9}\"maze\" *:";

  @Override
  public String name() {
    return "json";
  }

  @Override
  public Walls walls() {
    return Walls.BOTH;
  }

  @Override
  public Marks marks() {
    return Marks.ALL;
  }

  @Override
  public boolean recognises(String opening, String fileName) {
    return Pattern.compile(OPENING).matcher(opening).find();
  }

  @Override
  public FileContent read(Source source, ReadRequest request) {
    return readAll(source, request).get().orElseThrow();
  }

  @Override
  public Supplier<Optional<FileContent>> readAll(Source source, ReadRequest request) {
    JsonObjects objects = new JsonObjects(source, Purpose.ANY, request.legend());
    return () -> {
      Optional<FileContent> next = objects.next(fields -> Problems.of(fields, request.problem()));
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
  public void write(FileContent content, Writer out) throws IOException {
    ProblemWriter.of(content).writeTo(out);
    out.write('\n');
  }
}
