package org.tiltyard.io.internal.format;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.grid.Legend;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;

/** pyamaze's table: {@code "(row, col)",E,W,N,S} for each cell, from 1, where 1 is an open side. */
public final class PyamazeCodec extends CellListCodec {
  /** A table with other columns is recognised too, so that its refusal can say what is wrong. */
  private static final Pattern OPENING =
      Pattern.compile(
          "(?i)[\\s,;]*+(?=.*\\bcell\\b)(?=.*\\bE\\b)(?=.*\\bW\\b)(?=.*\\bN\\b)(?=.*\\bS\\b).*+\\n"
              + "[\\s,;]*+.*\\( *\\d+, *\\d+ *\\)");

  public PyamazeCodec() {
    super(
        "cell,E,W,N,S",
        List.of(Direction.RIGHT, Direction.LEFT, Direction.UP, Direction.DOWN),
        /* wallDigit= */ 0,
        /* countsUpward= */ false);
  }

  @Override
  public boolean recognises(String opening, String fileName) {
    return OPENING.matcher(opening).lookingAt();
  }

  @Override
  public MazeFile read(Source source, Legend legend, boolean isNamed) {
    source.notes().inferred("read as pyamaze's table, whose cell (1, 1) is [0, 0] here");
    return MazeFile.of(readMaze(source));
  }

  @Override
  public Stream<String> linesOf(Maze maze, Map<Cell, Character> letters) {
    return Stream.concat(Stream.of("  cell  ,E,W,N,S"), cellLines(maze, ","));
  }

  @Override
  Cell placeOf(int row, int col) {
    return new Cell(row - 1, col - 1);
  }

  @Override
  String nameOf(int row, int col) {
    return "\"(" + (row + 1) + ", " + (col + 1) + ")\"";
  }
}
