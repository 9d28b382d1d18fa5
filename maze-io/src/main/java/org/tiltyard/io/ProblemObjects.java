package org.tiltyard.io;

import com.fasterxml.jackson.core.JsonToken;
import java.util.Optional;
import java.util.function.Function;

/**
 * Goes through the JSON objects of an input: alone, in an array or one on each line, or pasted from
 * a statement.
 */
final class ProblemObjects {
  private final JsonInput source;

  ProblemObjects(TextInput input) {
    boolean isJson = input.peek() == '{' || input.peek() == '[';
    source = new JsonInput(isJson ? new LooseJson(input) : new PastedStatement(input));
  }

  /**
   * Reads the next object into the fields and makes a value of them, or returns none at the end.
   */
  <T> Optional<T> next(ProblemFields fields, Function<ProblemFields, T> builder) {
    return source.read(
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
          source.beginProblem();
          while (json.nextToken() != JsonToken.END_OBJECT) {
            fields.read(json);
          }
          return Optional.of(source.build(() -> builder.apply(fields)));
        });
  }

  String where() {
    return source.where();
  }
}
