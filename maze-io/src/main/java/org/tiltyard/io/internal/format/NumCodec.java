package org.tiltyard.io.internal.format;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.grid.Legend;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.io.internal.text.Lines;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.io.internal.text.WholeNumbers;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;

/**
 * The mms simulator's list: a line {@code X Y N E S W} for each cell, with (0, 0) at the bottom
 * left.
 */
public final class NumCodec implements Codec {
  private static final int WORDS = 6;
  private static final ImmutableList<Direction> SIDES =
      ImmutableList.of(Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT);
  private static final CharMatcher BETWEEN = CharMatcher.anyOf(" \t,;\"").precomputed();

  /**
   * The first two numbers of a line never repeat, as those of a matrix with six columns soon do.
   */
  @Override
  public boolean recognises(String opening, String fileName) {
    String first = opening.lines().findFirst().orElse("");
    List<List<String>> rows = rowsOf(opening);
    long places = rows.stream().map(row -> row.subList(0, 2)).distinct().count();
    // A size line or a header of other words belongs to a matrix, and titles are already skipped.
    boolean beginsAsList = rowsOf(first).size() == 1 || isHeader(first);
    return beginsAsList
        && !first.matches("\\s*(?:[,;\\t].*|0\\W+1\\W+2\\W.*)")
        && 2 * places > rows.size()
        && 2L * rows.size()
            >= opening.lines().filter(line -> !line.isBlank() && !Lines.hasWord(line)).count()
        && (isSure(opening, fileName) || isAsWritten(opening));
  }

  private static List<List<String>> rowsOf(String text) {
    return text.lines()
        .map(NumCodec::wordsOf)
        .filter(row -> row.size() == WORDS && row.stream().allMatch(WholeNumbers::isNumber))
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
      source
          .notes()
          .inferred("read as mms's list of walls; for a matrix of 0 and 1, add --format csv");
    }
    CellWalls cells = noCells();
    Lines.forEachFilled(source, true, line -> add(source.text().line(), line, cells));
    return MazeFile.ofContest(cells.toMaze(true));
  }

  private static CellWalls noCells() {
    return new CellWalls((x, y) -> "X " + x + ", Y " + y);
  }

  /** A matrix of 0 and 1 is hardly ever just what this format writes for a tiny maze. */
  private boolean isAsWritten(String text) {
    try {
      CellWalls cells = noCells();
      List<String> lines = text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
      lines.forEach(line -> add(0, line, cells));
      StringWriter written = new StringWriter();
      write(MazeFile.of(cells.toMaze(true)), Map.of(), written);
      return written.toString().lines().allMatch(lines::contains);
    } catch (InvalidProblemException | IOException notOne) {
      return false;
    }
  }

  private static List<String> wordsOf(String line) {
    return Splitter.on(BETWEEN).omitEmptyStrings().splitToList(line);
  }

  private static boolean isHeader(String line) {
    return Ascii.equalsIgnoreCase(BETWEEN.removeFrom(line), "XYNESW");
  }

  private static void add(int lineNumber, String line, CellWalls cells) {
    List<String> words = wordsOf(line);
    if (words.size() != WORDS) {
      throw new InvalidProblemException(
          Quoted.of(line) + " is not a cell's walls; a line of mms's list is X Y N E S W");
    }
    if (!isHeader(line)) {
      int sides = 0;
      for (int side = 0; side < SIDES.size(); side++) {
        sides |= number(words.get(2 + side), 1, "a wall") * SIDES.get(side).bit();
      }
      cells.put(
          lineNumber,
          number(words.get(0), Limits.MAX_SIDE - 1, "X"),
          number(words.get(1), Limits.MAX_SIDE - 1, "Y"),
          sides);
    }
  }

  private static int number(String word, int limit, String what) {
    long number = WholeNumbers.parse(word);
    if (number < 0 || number > limit) {
      throw new InvalidProblemException(
          what + " is " + number + "; in mms's list it must be from 0 to the limit of " + limit);
    }
    return (int) number;
  }

  @Override
  public void write(MazeFile content, Map<Cell, Character> letters, Writer out) throws IOException {
    Maze maze = content.maze();
    for (int x = 0; x < maze.cols(); x++) {
      for (int y = 0; y < maze.rows(); y++) {
        out.write(x + " " + y);
        for (Direction side : SIDES) {
          out.write(maze.canStep(maze.rows() - 1 - y, x, side) ? " 0" : " 1");
        }
        out.write('\n');
      }
    }
  }
}
