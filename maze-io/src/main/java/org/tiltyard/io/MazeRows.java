package org.tiltyard.io;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.google.common.base.CharMatcher;
import java.io.IOException;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Limits;

/**
 * Reads a maze's rows in JSON: strings of {@code .} and {@code #}, or lists or strings of 0 and 1.
 */
final class MazeRows {
  private MazeRows() {}

  /** Reads an input that is one such list. */
  static MazeFile readAlone(TextInput input) {
    MarkedMaze maze = new MarkedMaze();
    return new JsonInput(new LooseJson(input))
        .read(
            json -> {
              json.nextToken();
              read(json, maze);
              if (json.nextToken() != null) {
                throw new InvalidProblemException(
                    "more follows the list; put all the rows in one pair of brackets");
              }
              return maze.toFile();
            });
  }

  static void read(JsonParser json, MarkedMaze maze) throws IOException {
    JsonValues.expect(json, JsonToken.START_ARRAY, "a list of rows, such as [\"..#\"]");
    while (json.nextToken() != JsonToken.END_ARRAY) {
      if (json.currentToken() == JsonToken.START_ARRAY) {
        maze.addRow(listedRow(json));
      } else {
        JsonValues.expect(json, JsonToken.VALUE_STRING, "a row in quotes, such as \"..#\"");
        String row = json.getText();
        maze.addRow(
            CharMatcher.inRange('0', '1').matchesAllOf(row)
                ? GridLines.plain(row, MazeFormat.DIGITS)
                : row);
      }
    }
  }

  private static String listedRow(JsonParser json) throws IOException {
    StringBuilder row = new StringBuilder();
    // One cell past the limit is enough for the builder to refuse the row.
    while (row.length() <= Limits.MAX_SIDE && json.nextToken() != JsonToken.END_ARRAY) {
      row.append(MatrixTable.cellOf(json.getText()));
    }
    return row.toString();
  }
}
