package org.tiltyard.io;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.TiltProblem;

/**
 * Reads tilt problems one at a time: JSON objects, alone, in an array or one on each line, or
 * examples pasted from the problem's statement. A problem is returned as soon as it is complete, so
 * a later fault does not cost the earlier ones.
 */
public final class TiltProblemReader {
  private final TextInput input;
  private final JsonParser json;
  private final boolean looksLikeGrid;

  /** The parser counts lines from where it begins. */
  private final int linesBefore;

  private boolean foundAny;
  private int problemLine;

  /** Begins to read. The caller closes the input. */
  public TiltProblemReader(TextInput input) {
    this.input = input;
    input.skipToContent();
    linesBefore = input.line() - 1;
    looksLikeGrid =
        (input.peek() == '#' || input.peek() == '.') && input.peekLine(80).matches("[#.]+ *");
    boolean isJson = input.peek() == '{' || input.peek() == '[';
    try {
      json =
          JsonSyntax.FACTORY.createParser(
              isJson ? new LooseJson(input) : new PastedStatement(input));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Returns the next problem, or none at the end.
   *
   * @throws InputException if it is not valid, or if the input has no problem at all
   */
  public Optional<TiltProblem> next() {
    problemLine = 0;
    try {
      if (!findObject()) {
        checkFoundAny();
        return Optional.empty();
      }
      foundAny = true;
      problemLine = lineOf(json.currentTokenLocation());
      TiltProblemFields fields = new TiltProblemFields();
      while (json.nextToken() != JsonToken.END_OBJECT) {
        fields.read(json);
      }
      return Optional.of(build(fields));
    } catch (InvalidProblemException e) {
      throw error(json.currentTokenLocation(), fieldPath() + e.getMessage());
    } catch (JsonProcessingException e) {
      throw error(json.currentLocation(), JsonSyntax.explain(e));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns where the last problem began, as in {@code batch.jsonl, line 3}. */
  public String where() {
    return input.name() + ", line " + problemLine;
  }

  private boolean findObject() throws IOException {
    JsonToken token = json.nextToken();
    while (token == JsonToken.END_ARRAY
        || (token == JsonToken.START_ARRAY && json.getParsingContext().getNestingDepth() == 1)) {
      token = json.nextToken();
    }
    if (token != null) {
      JsonValues.expect(json, JsonToken.START_OBJECT, "a problem, {\"maze\": ...}");
    }
    return token != null;
  }

  private TiltProblem build(TiltProblemFields fields) {
    try {
      return fields.build();
    } catch (InvalidProblemException e) {
      throw new InputException(where(), e.getMessage());
    }
  }

  private void checkFoundAny() {
    if (!foundAny) {
      throw new InputException(
          input.name(),
          looksLikeGrid
              ? "this is a maze alone; add --start R,C --events FILE --end T"
              : "found no problem; write JSON such as {\"maze\": [\"..\"], \"start\": [0, 0],"
                  + " \"events\": [[0, \"right\"]], \"end_time\": 1}, or paste \"Input: maze ="
                  + " ...\"");
    }
  }

  /** Returns where in the problem the parser is, as in {@code "events[2]: "}. */
  private String fieldPath() {
    Matcher path =
        Pattern.compile("^(?:/\\d+)?/([a-z_]+)(?:/(\\d+))?")
            .matcher(json.getParsingContext().pathAsPointer().toString());
    if (!path.find()) {
      return "";
    }
    return path.group(1) + (path.group(2) == null ? "" : "[" + path.group(2) + "]") + ": ";
  }

  private InputException error(JsonLocation location, String fault) {
    int line = lineOf(location);
    boolean beganEarlier = problemLine > 0 && problemLine < line;
    return input.error(
        line, fault + (beganEarlier ? " (the problem begins on line " + problemLine + ")" : ""));
  }

  private int lineOf(JsonLocation location) {
    return linesBefore + location.getLineNr();
  }
}
