package org.tiltyard.io.internal.format;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Writer;
import org.tiltyard.io.internal.grid.FileContent;
import org.tiltyard.io.internal.json.JsonObjects;
import org.tiltyard.io.internal.json.ProblemWriter;
import org.tiltyard.io.internal.json.Problems;
import org.tiltyard.io.internal.json.Purpose;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.model.InvalidProblemException;

/** The pony API's JSON. */
final class PonyStateFormat implements Format {
  @Override
  public String name() {
    return "pony-state";
  }

  @Override
  public Walls walls() {
    return Walls.THIN;
  }

  @Override
  public Marks marks() {
    return Marks.ALL;
  }

  @Override
  public boolean recognises(String opening, String fileName) {
    return opening.stripLeading().startsWith("{");
  }

  @Override
  public FileContent read(Source source, ReadRequest request) {
    return JsonObjects.only(
        source, Purpose.CHASE, request.legend(), fields -> Problems.of(fields, Purpose.CHASE));
  }

  @Override
  public void checkWritable(FileContent content) {
    if (content.start == null || content.domokun == null || content.goals.size() != 1) {
      throw new InvalidProblemException(
          "a pony-state needs the pony, Domokun and one exit; mark them P, D and E, or write a"
              + " pony-drawing");
    }
  }

  @Override
  public void write(FileContent content, Writer out) throws IOException {
    JsonLine created =
        new JsonLine().with("state", "Active").with("state-result", "Successfully created");
    JsonLine state =
        ProblemWriter.ponyState(
            content.maze,
            requireNonNull(content.start),
            requireNonNull(content.domokun),
            content.goals.get(0),
            content.difficulty.orElse(0),
            "",
            created);
    out.append(state.compact()).append('\n');
  }
}
