package org.tiltyard.io.internal.json;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.google.common.base.CharMatcher;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.CharConversionException;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.io.internal.text.TextCursor;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Timeline;

/**
 * A JSON parser whose failures say the file, the line and the field.
 *
 * <p>Jackson gets the bytes as they are, through an {@link EventScanner}, which is the quickest way
 * through a clean file. From the first problem that it cannot read, it gets the text through {@link
 * LooseJson} instead.
 */
public final class JsonInput {
  /** Some reading, which may refuse a value, and may be run again. */
  public interface Reading<T> {
    T from(JsonParser json) throws IOException;
  }

  /** What the text may be besides loose JSON. */
  enum Syntax {
    JSON,
    STATEMENT,
    /** An array in a program, where braces are brackets and a semicolon may follow. */
    ARRAY
  }

  /** Far above the longest row, and low enough that an endless string is refused at once. */
  private static final int MAX_STRING = 1 << 20;

  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(JsonReadFeature.ALLOW_LEADING_ZEROS_FOR_NUMBERS)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxStringLength(MAX_STRING).build())
          .build();

  private final Source source;
  private final Syntax syntax;
  private @Nullable JsonParser parser;

  /** What the parser reads from, for as long as it is on the bytes. */
  private @Nullable EventScanner scanner;

  /** Whether the last refusal would be the same in the text. */
  private boolean isRefusalFinal;

  private boolean isStatement;

  /** The parser counts lines from where it begins. */
  private int linesBefore;

  private int problemLine;
  private boolean isMarked;
  private boolean isMarkedInList;

  /** In UTF-16 Jackson tells no byte offsets, so the mark stays behind by this many readings. */
  private int readingsSinceMark;

  public JsonInput(Source source) {
    this(source, Syntax.JSON);
  }

  JsonInput(Source source, Syntax syntax) {
    this.source = source;
    this.syntax = syntax;
    scanner = source.canRewind() ? new EventScanner(source.bytes()) : null;
  }

  /** Returns whether the bytes begin an object or a list of objects. It uses none of them up. */
  public static boolean beginsWithObject(Source source) {
    if (!source.canRewind()) {
      return false;
    }
    try (JsonParser json = FACTORY.createParser(source.bytes())) {
      JsonToken first = json.nextToken();
      // An array in braces begins as an object does, and fails at its second token.
      return (first == JsonToken.START_ARRAY ? json.nextToken() : first) == JsonToken.START_OBJECT
          && json.nextToken() != null;
    } catch (JsonProcessingException | CharConversionException notJson) {
      return false;
    } catch (IOException e) {
      throw source.unreadable(e);
    }
  }

  public <T> T read(Reading<T> reading) {
    if (scanner != null) {
      try {
        T value = attempt(reading);
        markProgress(scanner);
        return value;
      } catch (IllegalArgumentException refusal) {
        source.notes().discard();
        if (isRefusalFinal || !source.canRewind()) {
          throw refusal;
        }
        scanner = null;
        parser = null;
        for (int again = 0; again < readingsSinceMark; again++) {
          attempt(reading);
        }
      }
    }
    return attempt(reading);
  }

  /** Reads an input that is one list of events, as a problem's {@code "events"} are. */
  public Timeline readEvents() {
    return readOnlyList(json -> JsonValues.events(json, scanner));
  }

  <T> T readOnlyList(Reading<T> reading) {
    return read(
        json -> {
          json.nextToken();
          T list = reading.from(json);
          if (json.nextToken() != null) {
            throw new InvalidProblemException(
                "more follows the list; put all the rows in one pair of brackets");
          }
          return list;
        });
  }

  @CanIgnoreReturnValue
  private <T> T attempt(Reading<T> reading) {
    problemLine = 0;
    try {
      if (parser == null) {
        parser = scanner != null ? FACTORY.createParser(scanner) : parserOfText();
      }
      try {
        T value = reading.from(parser);
        source.notes().flush();
        return value;
      } catch (InvalidProblemException e) {
        // A number may be only the beginning of one such as 10^9, and other text may need cleaning.
        isRefusalFinal =
            parser.hasToken(JsonToken.VALUE_STRING)
                && CharMatcher.ascii().matchesAllOf(parser.getText());
        throw explain(e);
      }
    } catch (JsonProcessingException e) {
      int line = lineOf(json().currentLocation());
      // A missing comma or bracket shows only at the next value.
      String earlier = line() < line ? " here and in line " + line() : "";
      throw error(line, inWords(e) + earlier);
    } catch (IOException e) {
      throw source.unreadable(e);
    }
  }

  /** Puts the parser's complaint into a user's words. */
  private static String inWords(JsonProcessingException failure) {
    String message = String.valueOf(failure.getOriginalMessage());
    if (message.startsWith("String value length")) {
      return "a string has over a million characters; the limit for a row is " + Limits.MAX_SIDE;
    }
    if (message.contains("end-of-input")) {
      return "the input ends too early; close every quote and bracket";
    }
    if (message.contains("CTRL-CHAR, code 10")) {
      return "a string runs past the end of its line; close its quote";
    }
    String brief =
        message.replaceAll(" \\(code [^)]*\\)+| \\(for \\w+ starting at .*|, from `[^`]*`", "");
    return CharMatcher.javaIsoControl().removeFrom(brief)
        + "; check the commas, quotes and brackets";
  }

  private void markProgress(EventScanner bytes) {
    JsonLocation end = json().currentLocation();
    if (json().hasToken(JsonToken.END_OBJECT) && end.getByteOffset() >= 0) {
      source.mark(end.getByteOffset() + bytes.extraBytes(), lineOf(end));
      isMarked = true;
      isMarkedInList = json().getParsingContext().inArray();
    } else {
      readingsSinceMark++;
    }
  }

  private JsonParser parserOfText() throws IOException {
    TextCursor text = source.text();
    if (!isMarked) {
      text.skipToContent();
      isStatement = syntax == Syntax.STATEMENT && text.peek() != '{' && text.peek() != '[';
    }
    linesBefore = text.line() - 1;
    // Within a list, the parser must first see what leads there.
    LooseJson loose =
        isStatement
            ? new PastedStatement(text)
            : new LooseJson(text, isMarkedInList ? "[{}" : "", syntax == Syntax.ARRAY);
    JsonParser json = FACTORY.createParser(loose);
    while (isMarkedInList && !json.hasToken(JsonToken.END_OBJECT)) {
      json.nextToken();
    }
    return json;
  }

  Source source() {
    return source;
  }

  @Nullable EventScanner scanner() {
    return scanner;
  }

  boolean isStatement() {
    return isStatement;
  }

  /** Notes that a problem begins at the current token, and returns its line. */
  int beginProblem() {
    problemLine = line();
    return problemLine;
  }

  /** Returns the line of the current token. */
  int line() {
    return lineOf(json().currentTokenLocation());
  }

  /** Returns the refusal of the current value, with its place, as in {@code events[2]: }. */
  IllegalArgumentException explain(InvalidProblemException fault) {
    Matcher path =
        Pattern.compile("^(?:/\\d+)?/([a-z_-]+)(?:/(\\d+))?(?=/|$)")
            .matcher(json().getParsingContext().pathAsPointer().toString());
    String field = path.find() ? path.group(1) : "";
    if (!field.isEmpty() && path.group(2) != null) {
      int unseen = scanner != null && field.equals("events") ? scanner.extraEvents() : 0;
      field += "[" + (Integer.parseInt(path.group(2)) + unseen) + "]";
    }
    return error(line(), (field.isEmpty() ? "" : field + ": ") + fault.getMessage());
  }

  IllegalArgumentException error(int line, String fault) {
    boolean beganEarlier = problemLine > 0 && problemLine < line;
    return source.error(
        line, fault + (beganEarlier ? " (the problem begins on line " + problemLine + ")" : ""));
  }

  private JsonParser json() {
    return requireNonNull(parser);
  }

  private int lineOf(JsonLocation location) {
    return linesBefore + location.getLineNr() + (scanner == null ? 0 : scanner.extraLines());
  }
}
