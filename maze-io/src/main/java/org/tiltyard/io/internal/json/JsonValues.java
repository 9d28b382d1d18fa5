package org.tiltyard.io.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.google.common.base.Ascii;
import com.google.common.base.Enums;
import com.google.common.base.Joiner;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.io.internal.text.TiltNames;
import org.tiltyard.io.internal.text.WholeNumbers;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseReplay;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Move;
import org.tiltyard.model.Timeline;

/** Reads single values from the token that a parser is on, and says what was there instead. */
final class JsonValues {
  /** Any number with no more digits fits in a {@code long}. */
  private static final int SAFE_DIGITS = 18;

  private JsonValues() {}

  static void expect(JsonParser json, JsonToken token, String shape) throws IOException {
    if (json.currentToken() != token) {
      throw mismatch(json, shape);
    }
  }

  static InvalidProblemException mismatch(JsonParser json, String shape) throws IOException {
    if (json.currentToken() == null) {
      return new InvalidProblemException("found nothing but expected " + shape);
    }
    String found =
        switch (json.currentToken()) {
          case START_ARRAY -> "a list";
          case START_OBJECT -> "an object";
          case END_ARRAY -> "the end of the list";
          default -> Quoted.of(json.getText());
        };
    return new InvalidProblemException("found " + found + " but expected " + shape);
  }

  static long wholeNumber(JsonParser json, String shape) throws IOException {
    if (json.hasToken(JsonToken.VALUE_NUMBER_INT) && json.getTextLength() <= SAFE_DIGITS) {
      return json.getLongValue();
    }
    if (!json.currentToken().isScalarValue()) {
      throw mismatch(json, shape);
    }
    return WholeNumbers.parse(json.getText());
  }

  /** Reads one of an enum's names, in any letter case. */
  static <E extends Enum<E>> E word(JsonParser json, Class<E> type) throws IOException {
    E found = Enums.getIfPresent(type, Ascii.toUpperCase(json.getText().strip())).orNull();
    if (found == null) {
      throw mismatch(json, Ascii.toLowerCase(Joiner.on(" or ").join(EnumSet.allOf(type))));
    }
    return found;
  }

  static Cell cell(JsonParser json) throws IOException {
    String shape = "a cell, [row, col]";
    expect(json, JsonToken.START_ARRAY, shape);
    int[] coordinates = new int[2];
    for (int i = 0; i < coordinates.length; i++) {
      json.nextToken();
      long coordinate = wholeNumber(json, shape);
      if (coordinate != (int) coordinate) {
        throw new InvalidProblemException(coordinate + " is outside any maze");
      }
      coordinates[i] = (int) coordinate;
    }
    json.nextToken();
    expect(json, JsonToken.END_ARRAY, "only two numbers in " + shape);
    return new Cell(coordinates[0], coordinates[1]);
  }

  static String text(JsonParser json) throws IOException {
    if (!json.currentToken().isScalarValue()) {
      throw mismatch(json, "a text");
    }
    return json.getText();
  }

  /** Takes the scanner that the parser reads from, if it does. */
  static Timeline events(JsonParser json, @Nullable EventScanner scanner) throws IOException {
    String shape = "an event, [time, state]";
    expect(json, JsonToken.START_ARRAY, "a list of events, such as [[0, \"left\"]]");
    Timeline.Builder timeline = Timeline.builder();
    boolean isPlain = true;
    if (scanner != null) {
      scanner.beginList();
    }
    while (json.nextToken() != JsonToken.END_ARRAY) {
      expect(json, JsonToken.START_ARRAY, shape);
      json.nextToken();
      long time = wholeNumber(json, shape);
      json.nextToken();
      expect(json, JsonToken.VALUE_STRING, "the state of " + shape);
      timeline.at(time, TiltNames.parse(json.getText()));
      json.nextToken();
      expect(json, JsonToken.END_ARRAY, "only two values in " + shape);
      // A list in which the scanner once finds nothing is written in some other style.
      isPlain = isPlain && scanner != null && scanner.scan(json, timeline);
    }
    return timeline.build();
  }

  /** Takes what a message calls one of the things on the cells, such as "goal". */
  static List<Cell> cells(JsonParser json, String thing) throws IOException {
    expect(json, JsonToken.START_ARRAY, "a list of cells, such as [[1, 2]]");
    List<Cell> cells = new ArrayList<>();
    while (json.nextToken() != JsonToken.END_ARRAY) {
      cells.add(cell(json));
      Limits.checkCount(thing, cells.size());
    }
    return List.copyOf(cells);
  }

  static List<Long> oneOrTwoNumbers(JsonParser json) throws IOException {
    String shape = "a list of one or two numbers";
    expect(json, JsonToken.START_ARRAY, shape);
    List<Long> found = new ArrayList<>();
    while (json.nextToken() != JsonToken.END_ARRAY || found.isEmpty()) {
      if (found.size() == 2) {
        throw mismatch(json, shape);
      }
      found.add(wholeNumber(json, shape));
    }
    return found;
  }

  static List<ChaseReplay.Turn> turns(JsonParser json) throws IOException {
    String shape = "a turn, [move, pony, domokun]";
    expect(json, JsonToken.START_ARRAY, "a list of turns");
    List<ChaseReplay.Turn> turns = new ArrayList<>();
    while (json.nextToken() != JsonToken.END_ARRAY) {
      expect(json, JsonToken.START_ARRAY, shape);
      json.nextToken();
      Optional<Move> move = Move.named(json.getText());
      if (move.isEmpty()) {
        throw mismatch(json, "north, south, west, east or stay");
      }
      json.nextToken();
      Cell pony = cell(json);
      json.nextToken();
      turns.add(new ChaseReplay.Turn(move.get(), pony, cell(json)));
      json.nextToken();
      expect(json, JsonToken.END_ARRAY, "only three values in " + shape);
    }
    return turns;
  }
}
