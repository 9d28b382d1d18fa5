package org.tiltyard.io.internal.format;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.grid.Legend;
import org.tiltyard.io.internal.text.Lines;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.io.internal.text.WholeNumbers;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;

/**
 * The mms simulator's list: a line {@code X Y N E S W} for each cell, with (0, 0) at the bottom
 * left.
 */
public final class NumCodec implements Codec {
  /**
   * The first two numbers of a line never repeat, as those of a matrix with six columns soon do.
   */
  @Override
  public boolean recognises(String opening, String fileName) {
    String first = opening.lines().findFirst().orElse("");
    List<List<String>> rows = rowsOf(opening);
    long places = rows.stream().map(row -> row.subList(0, 2)).distinct().count();
    // A size line or a header of other words belongs to a matrix, and titles are already skipped.
    boolean beginsAsList = rowsOf(first).size() == 1 || CellWalls.isHeader(first);
    return beginsAsList
        && !first.matches("\\s*(?:[,;\\t].*|0\\W+1\\W+2\\W.*)")
        && 2 * places > rows.size()
        && 2L * rows.size()
            >= opening.lines().filter(line -> !line.isBlank() && !Lines.hasWord(line)).count()
        && (isSure(opening, fileName)
            || (!opening.contains(",")
                && !opening.contains(";")
                && CellWalls.isWholeMaze(opening)));
  }

  private static List<List<String>> rowsOf(String text) {
    return text.lines()
        .map(CellWalls::wordsOf)
        .filter(
            row -> row.size() == CellWalls.WORDS && row.stream().allMatch(WholeNumbers::isNumber))
        .toList();
  }

  private static boolean isSure(String opening, String fileName) {
    return fileName.matches("(?i).*\\.(num|maz)")
        || rowsOf(opening).stream()
            .flatMap(row -> row.stream().limit(2))
            .anyMatch(word -> word.matches("[2-9]|\\d\\d+"));
  }

  @Override
  public MazeFile read(Source source, Legend legend, boolean isNamed) {
    if (!isNamed && !isSure(source.text().peekLines(), source.name())) {
      throw source.error(
          "this could be a matrix of 0 and 1, or mms's list of walls; add --format csv or --format"
              + " num");
    }
    CellWalls cells = new CellWalls();
    Lines.forEachFilled(source, true, line -> cells.add(source.text().line(), line));
    return MazeFile.ofContest(cells.toMaze());
  }

  @Override
  public void write(MazeFile content, Map<Cell, Character> letters, Writer out) throws IOException {
    Maze maze = content.maze();
    for (int x = 0; x < maze.cols(); x++) {
      for (int y = 0; y < maze.rows(); y++) {
        out.write(x + " " + y);
        for (Direction side : CellWalls.SIDES) {
          out.write(maze.canStep(maze.rows() - 1 - y, x, side) ? " 0" : " 1");
        }
        out.write('\n');
      }
    }
  }
}
