package org.tiltyard.io;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.google.common.base.Ascii;
import com.google.common.base.Enums;
import com.google.common.base.Joiner;
import java.io.IOException;
import java.util.EnumSet;
import org.tiltyard.io.internal.Quoted;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;

/** Reads single values from the token that a parser is on, and says what was there instead. */
final class JsonValues {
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
}
