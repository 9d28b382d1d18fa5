package org.tiltyard.io.internal.format;

import java.io.IOException;
import java.io.Writer;
import java.util.Map;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.json.ProblemWriter;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;

/** The pony API's JSON. */
public final class PonyStateCodec implements Codec {
  @Override
  public boolean recognises(String opening, String fileName) {
    return opening.stripLeading().startsWith("{");
  }

  @Override
  public void checkWritable(MazeFile content) {
    if (content.start().isEmpty() || content.domokun().isEmpty() || content.goals().size() != 1) {
      throw new InvalidProblemException(
          "a pony-state needs the pony, Domokun and one exit; mark them P, D and E, or write a"
              + " pony-drawing");
    }
  }

  @Override
  public void write(MazeFile content, Map<Cell, Character> letters, Writer out) throws IOException {
    JsonLine created =
        new JsonLine().with("state", "Active").with("state-result", "Successfully created");
    JsonLine state =
        ProblemWriter.ponyState(
            content.maze(),
            content.start().orElseThrow(),
            content.domokun().orElseThrow(),
            content.goals().get(0),
            content.difficulty().orElse(0),
            "",
            created);
    out.append(state.compact()).append('\n');
  }
}
