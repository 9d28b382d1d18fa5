package org.tiltyard.io;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tiltyard.model.InvalidProblemException;

/** A JSON parser over a {@link TextInput}, whose failures say the file, the line and the field. */
final class JsonInput {
  /** Some reading, which may refuse a value. */
  interface Reading<T> {
    T from(JsonParser json) throws IOException;
  }

  private static final Pattern FIELD_PATH = Pattern.compile("^(?:/\\d+)?/([a-z_-]+)(?:/(\\d+))?");

  private final TextInput input;
  private final JsonParser json;

  /** The parser counts lines from where it begins. */
  private final int linesBefore;

  private int problemLine;

  JsonInput(Translator text) {
    input = text.input;
    linesBefore = input.line() - 1;
    try {
      json = JsonSyntax.FACTORY.createParser(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  <T> T read(Reading<T> reading) {
    problemLine = 0;
    try {
      return reading.from(json);
    } catch (InvalidProblemException e) {
      throw error(json.currentTokenLocation(), fieldPath() + e.getMessage());
    } catch (JsonProcessingException e) {
      throw error(json.currentLocation(), JsonSyntax.explain(e));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Notes that a problem begins at the current token. */
  void beginProblem() {
    problemLine = lineOf(json.currentTokenLocation());
  }

  /** Returns where the last problem began. */
  String where() {
    return input.name() + ", line " + problemLine;
  }

  /** Builds a value from several fields. Its faults belong to the whole problem. */
  <T> T build(Supplier<T> builder) {
    try {
      return builder.get();
    } catch (InvalidProblemException e) {
      throw new InputException(where(), e.getMessage());
    }
  }

  /** Returns where in the problem the parser is, as in {@code "events[2]: "}. */
  private String fieldPath() {
    Matcher path = FIELD_PATH.matcher(json.getParsingContext().pathAsPointer().toString());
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
