package org.tiltyard.io.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.google.common.base.Ascii;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.tiltyard.io.internal.content.ThinWalls;
import org.tiltyard.model.Direction;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;

/** The {@code "data"} of the pony API: for each cell, whether it has a west and a north wall. */
public final class PonyWalls {
  private final BitSet west = new BitSet();
  private final BitSet north = new BitSet();
  private int cells;

  public static List<List<String>> of(Maze maze) {
    List<List<String>> data = new ArrayList<>(maze.cellCount());
    for (int index = 0; index < maze.cellCount(); index++) {
      List<String> sides = new ArrayList<>(2);
      if ((maze.exits(index) & Direction.LEFT.bit()) == 0) {
        sides.add("west");
      }
      if ((maze.exits(index) & Direction.UP.bit()) == 0) {
        sides.add("north");
      }
      data.add(sides);
    }
    return data;
  }

  /** Reads the list whose first token the parser is on. */
  PonyWalls(JsonParser json) throws IOException {
    JsonValues.expect(json, JsonToken.START_ARRAY, "a list of each cell's walls");
    for (; json.nextToken() != JsonToken.END_ARRAY; cells++) {
      JsonValues.expect(json, JsonToken.START_ARRAY, "a cell's walls, such as [\"west\"]");
      if (cells == Limits.MAX_SIDE * Limits.MAX_SIDE) {
        throw new InvalidProblemException("the maze is past the limit of 4096 x 4096 cells");
      }
      while (json.nextToken() != JsonToken.END_ARRAY) {
        switch (Ascii.toLowerCase(json.getText().strip())) {
          case "west" -> west.set(cells);
          case "north" -> north.set(cells);
          default -> throw JsonValues.mismatch(json, "\"west\" or \"north\"");
        }
      }
    }
  }

  /** Takes the width and the height. */
  Maze toMaze(List<Long> size) {
    if (size.size() != 2 || size.stream().anyMatch(side -> side < 1 || side > Limits.MAX_SIDE)) {
      throw new InvalidProblemException(
          "\"size\" is "
              + size
              + "; it must be [width, height], each from 1 to "
              + Limits.MAX_SIDE);
    }
    int cols = size.get(0).intValue();
    int rows = size.get(1).intValue();
    if (rows * cols != cells) {
      throw new InvalidProblemException(
          "\"data\" has " + cells + " cells, but \"size\" " + size + " needs " + rows * cols);
    }
    return ThinWalls.of(
        rows,
        cols,
        (row, col) ->
            (west.get(row * cols + col) ? Direction.LEFT.bit() : 0)
                | (north.get(row * cols + col) ? Direction.UP.bit() : 0));
  }
}
