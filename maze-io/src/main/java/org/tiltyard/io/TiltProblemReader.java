package org.tiltyard.io;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.model.TiltProblem;

/**
 * Reads tilt problems one at a time: JSON objects, alone, in an array or one on each line, or
 * examples pasted from the problem's statement. A problem is returned as soon as it is complete, so
 * a later fault does not cost the earlier ones.
 */
public final class TiltProblemReader {
  private final String name;
  private final JsonInput source;
  private final boolean looksLikeMaze;
  private boolean foundAny;

  /** Begins to read. The caller closes the input. */
  public TiltProblemReader(TextInput input) {
    name = input.name();
    input.skipToContent();
    looksLikeMaze = "#.+".indexOf(input.peek()) >= 0 && input.peekLine(80).matches("[#.+-]+\\s*");
    boolean isJson = input.peek() == '{' || input.peek() == '[';
    source = new JsonInput(isJson ? new LooseJson(input) : new PastedStatement(input));
  }

  /**
   * Returns the next problem, or none at the end.
   *
   * @throws InputException if it is not valid, or if the input has no problem at all
   */
  public Optional<TiltProblem> next() {
    return source.read(this::readProblem);
  }

  /** Returns all the remaining problems. */
  public List<TiltProblem> readAll() {
    return Stream.generate(this::next).takeWhile(Optional::isPresent).map(Optional::get).toList();
  }

  /** Returns where the last problem began, as in {@code batch.jsonl, line 3}. */
  public String where() {
    return source.where();
  }

  private Optional<TiltProblem> readProblem(JsonParser json) throws IOException {
    JsonToken token = json.nextToken();
    while (token == JsonToken.END_ARRAY
        || (token == JsonToken.START_ARRAY && json.getParsingContext().getNestingDepth() == 1)) {
      token = json.nextToken();
    }
    if (token == null) {
      checkFoundAny();
      return Optional.empty();
    }
    JsonValues.expect(json, JsonToken.START_OBJECT, "a problem, {\"maze\": ...}");
    foundAny = true;
    source.beginProblem();
    TiltProblemFields fields = new TiltProblemFields();
    while (json.nextToken() != JsonToken.END_OBJECT) {
      fields.read(json);
    }
    return Optional.of(source.build(fields::build));
  }

  private void checkFoundAny() {
    if (!foundAny) {
      throw new InputException(
          name,
          looksLikeMaze
              ? "this is a maze alone; add --start R,C --events FILE --end T"
              : "found no problem; write JSON such as {\"maze\": [\"..\"], \"start\": [0, 0],"
                  + " \"events\": [[0, \"right\"]], \"end_time\": 1}, or paste \"Input: maze ="
                  + " ...\"");
    }
  }
}
