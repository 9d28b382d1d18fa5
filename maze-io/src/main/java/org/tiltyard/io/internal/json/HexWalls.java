package org.tiltyard.io.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.tiltyard.io.internal.content.ThinWalls;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;

/** The {@code "walls"} field: for each cell a hex digit, the sum of its walled sides' bits. */
public final class HexWalls {
  private HexWalls() {}

  public static List<String> rowsOf(Maze maze) {
    List<String> rows = new ArrayList<>();
    char[] digits = new char[maze.cols()];
    for (int row = 0; row < maze.rows(); row++) {
      for (int col = 0; col < maze.cols(); col++) {
        digits[col] = Character.forDigit(~maze.exits(row * maze.cols() + col) & 0xF, 16);
      }
      rows.add(new String(digits));
    }
    return rows;
  }

  static List<String> read(JsonParser json) throws IOException {
    List<String> rows = new ArrayList<>();
    if (!json.getText().equals("null")) {
      JsonValues.expect(json, JsonToken.START_ARRAY, "a list of rows, such as [\"08c\"]");
      while (json.nextToken() != JsonToken.END_ARRAY) {
        JsonValues.expect(json, JsonToken.VALUE_STRING, "a row in quotes, such as \"08c\"");
        addRow(rows, json.getText());
      }
    }
    return rows;
  }

  private static void addRow(List<String> rows, String row) {
    if (rows.size() == Limits.MAX_SIDE || row.length() > Limits.MAX_SIDE) {
      throw new InvalidProblemException("the walls are past the limit of 4096 x 4096 cells");
    }
    if (!row.chars().allMatch(HexFormat::isHexDigit)) {
      throw new InvalidProblemException(
          Quoted.of(row)
              + " is not all hex digits; each is the sum of a cell's walled sides"
              + " (top 1, left 2, bottom 4, right 8)");
    }
    rows.add(row);
  }

  static Maze add(Maze blocks, List<String> rows) {
    if (rows.isEmpty()) {
      return blocks;
    }
    if (rows.size() != blocks.rows()
        || rows.stream().anyMatch(row -> row.length() != blocks.cols())) {
      throw new InvalidProblemException(
          "\"walls\" does not fit the " + blocks + "; it needs one hex digit for each cell");
    }
    return ThinWalls.add(
        blocks.toRows(), (row, col) -> HexFormat.fromHexDigit(rows.get(row).charAt(col)));
  }
}
