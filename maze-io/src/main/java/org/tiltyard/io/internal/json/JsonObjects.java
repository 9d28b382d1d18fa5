package org.tiltyard.io.internal.json;

import com.fasterxml.jackson.core.JsonToken;
import java.util.Optional;
import java.util.function.Function;
import org.tiltyard.io.internal.grid.Legend;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.model.InvalidProblemException;

/**
 * Goes through the JSON objects of an input: alone, in an array or one on each line, or pasted from
 * a statement.
 */
public final class JsonObjects {
  private final JsonInput input;
  private final Purpose purpose;
  private final Legend legend;
  private int line;

  public JsonObjects(Source source, Purpose purpose, Legend legend) {
    input = new JsonInput(source, JsonInput.Syntax.STATEMENT);
    this.purpose = purpose;
    this.legend = legend;
  }

  /** Makes a value of the input's one object. */
  public static <T> T only(Source source, Purpose purpose, Function<Fields, T> builder) {
    JsonInput input = new JsonInput(source);
    return input.read(
        json -> {
          json.nextToken();
          JsonValues.expect(json, JsonToken.START_OBJECT, "a JSON object");
          Fields fields = Fields.read(input, json, purpose, Legend.NONE);
          if (purpose == Purpose.CHASE && json.nextToken() != null) {
            throw new InvalidProblemException("more follows the object; a file holds one chase");
          }
          return build(source, fields, builder);
        });
  }

  /** Makes a value of the next object, or returns none at the end. */
  public <T> Optional<T> next(Function<Fields, T> builder) {
    return input.read(
        json -> {
          JsonToken token = json.nextToken();
          while (token == JsonToken.END_ARRAY
              || (token == JsonToken.START_ARRAY
                  && json.getParsingContext().getNestingDepth() == 1)) {
            token = json.nextToken();
          }
          if (token == null) {
            return Optional.empty();
          }
          JsonValues.expect(json, JsonToken.START_OBJECT, "a problem, {\"maze\": ...}");
          Fields fields = Fields.read(input, json, purpose, legend);
          line = fields.line();
          return Optional.of(build(input.source(), fields, builder));
        });
  }

  /** Returns the line that the last object began on. */
  public int line() {
    return line;
  }

  /** A fault that takes several fields to see belongs to the whole object. */
  private static <T> T build(Source source, Fields fields, Function<Fields, T> builder) {
    try {
      return builder.apply(fields);
    } catch (InvalidProblemException e) {
      throw source.error(fields.line(), e.getMessage());
    }
  }
}
