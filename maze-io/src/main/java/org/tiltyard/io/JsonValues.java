package org.tiltyard.io;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.function.Consumer;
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

  static void forEachRow(JsonParser json, String example, Consumer<String> action)
      throws IOException {
    expect(json, JsonToken.START_ARRAY, "a list of rows, such as [" + example + "]");
    while (json.nextToken() != JsonToken.END_ARRAY) {
      expect(json, JsonToken.VALUE_STRING, "a row in quotes, such as " + example);
      action.accept(json.getText());
    }
  }
}
