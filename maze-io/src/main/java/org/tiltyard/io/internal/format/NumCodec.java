package org.tiltyard.io.internal.format;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.grid.Legend;
import org.tiltyard.io.internal.text.Lines;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.io.internal.text.WholeNumbers;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;

/** The mms simulator's list: {@code X Y N E S W} for each cell, with (0, 0) at the bottom left. */
public final class NumCodec extends CellListCodec {
  public NumCodec() {
    super(
        "X Y N E S W",
        List.of(Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT),
        /* wallDigit= */ 1,
        /* countsUpward= */ true);
  }

  /** The places in a list never repeat, as the first two numbers of a matrix's rows soon do. */
  @Override
  public boolean recognises(String opening, String fileName) {
    String first = opening.lines().findFirst().orElse("");
    List<List<String>> places = placesIn(opening);
    long lines = opening.lines().filter(line -> !line.isBlank() && !Lines.hasWord(line)).count();
    // A header of column numbers, as pandas writes it, belongs to a matrix, and parentheses to
    // pyamaze.
    return (isHeader(first) || !placesIn(first).isEmpty())
        && !first.matches("\\s*(?:[,;\\t].*|0\\W+1\\W+2\\W.*|.*\\(.*)")
        && 2L * Set.copyOf(places).size() > lines
        && (isSure(opening, fileName) || isAsWritten(opening));
  }

  private static List<List<String>> placesIn(String text) {
    return text.lines()
        .map(CellListCodec::wordsOf)
        .filter(words -> words.size() == WORDS && words.stream().allMatch(WholeNumbers::isNumber))
        .map(words -> words.subList(0, 2))
        .toList();
  }

  private static boolean isSure(String opening, String fileName) {
    return fileName.matches("(?i).*\\.(num|maz)")
        || placesIn(opening).stream()
            .flatMap(List::stream)
            .anyMatch(word -> word.matches("[2-9]|\\d\\d+"));
  }

  /** A matrix of 0 and 1 is hardly ever just what this format writes for a tiny maze. */
  private boolean isAsWritten(String text) {
    List<String> lines = text.lines().map(String::strip).toList();
    try {
      Cells cells = new Cells();
      lines.forEach(line -> cells.add(0, line));
      return cellLines(cells.toMaze(), " ").allMatch(lines::contains);
    } catch (InvalidProblemException notAList) {
      return false;
    }
  }

  @Override
  public MazeFile read(Source source, Legend legend, boolean isNamed) {
    if (!isNamed && !isSure(source.text().peekLines(), source.name())) {
      source
          .notes()
          .inferred("read as mms's list of walls; for a matrix of 0 and 1, add --format csv");
    }
    return Codec.withContestCells(readMaze(source), source);
  }

  @Override
  public Stream<String> linesOf(Maze maze, Map<Cell, Character> letters) {
    return cellLines(maze, " ");
  }

  @Override
  Cell placeOf(int x, int y) {
    return new Cell(y, x);
  }

  @Override
  String nameOf(int row, int col) {
    return col + " " + row;
  }
}
