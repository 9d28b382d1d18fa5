package org.tiltyard.io.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.grid.Legend;
import org.tiltyard.io.internal.grid.SymbolGrid;
import org.tiltyard.io.internal.grid.Symbols;
import org.tiltyard.io.internal.text.CleanReader;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.model.Limits;

/** Reads a maze's rows in JSON, each a string or a list of cells. */
public final class MazeRows {
  private MazeRows() {}

  /** Reads an input that is one such list. */
  public static MazeFile readAlone(Source source, Legend legend) {
    JsonInput input = new JsonInput(source, JsonInput.Syntax.ARRAY);
    return input.readOnlyList(json -> read(input, json, legend));
  }

  static MazeFile read(JsonInput input, JsonParser json, Legend legend) throws IOException {
    JsonValues.expect(json, JsonToken.START_ARRAY, "a list of rows, such as [\"..#\"]");
    String field = json.currentName();
    SymbolGrid grid =
        new SymbolGrid(
            input.source().notes(),
            (row, line, fault) ->
                input.error(line, (field == null ? "" : field + "[" + row + "]: ") + fault));
    boolean isTable = false;
    while (json.nextToken() != JsonToken.END_ARRAY) {
      int line = input.line();
      if (json.hasToken(JsonToken.START_ARRAY)) {
        isTable = true;
        grid.add(line, listedRow(json, grid.symbols(), line));
      } else {
        JsonValues.expect(json, JsonToken.VALUE_STRING, "a row in quotes, such as \"..#\"");
        grid.add(line, grid.symbols().codesOf(CleanReader.clean(json.getText())));
      }
    }
    return grid.read(legend, isTable);
  }

  private static String listedRow(JsonParser json, Symbols symbols, int line) throws IOException {
    StringBuilder row = new StringBuilder();
    // One cell past the limit is enough for the grid to refuse the row.
    while (row.length() <= Limits.MAX_SIDE && json.nextToken() != JsonToken.END_ARRAY) {
      if (!json.currentToken().isScalarValue()) {
        throw JsonValues.mismatch(
            json, "a cell, such as 0 or 1, or the end of the row in line " + line);
      }
      row.append(symbols.codeOf(CleanReader.clean(json.getText())));
    }
    return row.toString();
  }
}
