package org.tiltyard.io.internal.format;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Bytes;
import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.io.internal.content.ThinWalls;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.io.internal.text.Lines;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.io.internal.text.WholeNumbers;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;

/** A file with a line for each cell, in any order: its place, then 0 or 1 for each of its sides. */
abstract class CellListCodec implements Codec.SingleMaze {
  static final int WORDS = 6;
  private static final Splitter SPLITTER =
      Splitter.on(CharMatcher.anyOf(" \t,;\"()").precomputed()).omitEmptyStrings();

  /** This bit tells a cell that was listed without walls from one that was not listed. */
  private static final int LISTED = 0x10;

  private final String header;
  private final ImmutableList<Direction> sides;
  private final int wallDigit;
  private final boolean countsUpward;

  CellListCodec(String header, List<Direction> sides, int wallDigit, boolean countsUpward) {
    this.header = header;
    this.sides = ImmutableList.copyOf(sides);
    this.wallDigit = wallDigit;
    this.countsUpward = countsUpward;
  }

  /** Returns the place that a line's first two numbers name, counted from 0 in the file's order. */
  abstract Cell placeOf(int first, int second);

  /** Returns a place as the file writes it. */
  abstract String nameOf(int row, int col);

  static List<String> wordsOf(String line) {
    return SPLITTER.splitToList(line);
  }

  final boolean isHeader(String line) {
    return wordsOf(Ascii.toLowerCase(line)).equals(wordsOf(Ascii.toLowerCase(header)));
  }

  final Maze readMaze(Source source) {
    Cells cells = new Cells();
    Lines.forEachFilled(source, true, line -> cells.add(source.text().line(), line));
    return cells.toMaze();
  }

  /** Returns the lines for a maze's cells, with that separator before each side's digit. */
  final Stream<String> cellLines(Maze maze, String separator) {
    return IntStream.range(0, maze.cellCount())
        .mapToObj(
            index -> {
              int row = index % maze.rows();
              int col = index / maze.rows();
              StringBuilder line = new StringBuilder(nameOf(row, col));
              for (Direction side : sides) {
                boolean isOpen = maze.canStep(flipped(row, maze.rows()), col, side);
                line.append(separator).append(isOpen ? 1 - wallDigit : wallDigit);
              }
              return line.toString();
            });
  }

  private int flipped(int row, int height) {
    return countsUpward ? height - 1 - row : row;
  }

  /** The cells that have been listed so far. */
  final class Cells {
    /** Each entry is the sum of a cell's walled sides, by column and then by row. */
    private final byte[][] walls = new byte[Limits.MAX_SIDE][0];

    private int width;
    private int height;

    // A slip in one of the two lines that set the size shows only as a cell that is missing.
    private int widestLine;
    private int highestLine;

    void add(int lineNumber, String line) {
      List<String> words = wordsOf(line);
      if (words.size() == WORDS && !Character.isLetter(words.get(0).charAt(0))) {
        int[] numbers = new int[WORDS];
        Arrays.setAll(numbers, at -> Ints.saturatedCast(WholeNumbers.parse(words.get(at))));
        put(lineNumber, placeOf(numbers[0], numbers[1]), wallsOf(numbers));
      } else if (!words.isEmpty() && !isHeader(line)) {
        throw new InvalidProblemException(
            "%s is not a cell's line; this format has just the columns %s"
                .formatted(Quoted.of(line), header));
      }
    }

    private int wallsOf(int[] numbers) {
      int sum = LISTED;
      for (int side = 0; side < sides.size(); side++) {
        int digit = numbers[2 + side];
        if (digit != 0 && digit != 1) {
          throw new InvalidProblemException("a side is " + digit + "; it must be 0 or 1");
        }
        sum |= digit == wallDigit ? sides.get(side).bit() : 0;
      }
      return sum;
    }

    private void put(int line, Cell place, int sum) {
      int row = place.row();
      int col = place.col();
      if (Math.min(row, col) < 0 || Math.max(row, col) >= Limits.MAX_SIDE) {
        throw new InvalidProblemException(
            "the cells must run from %s to the limit of %s"
                .formatted(nameOf(0, 0), nameOf(Limits.MAX_SIDE - 1, Limits.MAX_SIDE - 1)));
      }
      walls[col] = Bytes.ensureCapacity(walls[col], row + 1, row);
      if (walls[col][row] != 0) {
        throw new InvalidProblemException(
            "the cell " + nameOf(row, col) + " comes twice; keep one");
      }
      walls[col][row] = (byte) sum;
      widestLine = col < width ? widestLine : line;
      highestLine = row < height ? highestLine : line;
      width = Math.max(width, col + 1);
      height = Math.max(height, row + 1);
    }

    Maze toMaze() {
      return ThinWalls.of(height, width, (row, col) -> wallsAt(flipped(row, height), col));
    }

    private int wallsAt(int row, int col) {
      if (row >= walls[col].length || walls[col][row] == 0) {
        throw new InvalidProblemException(
            "the cell %s is missing; check that the file is whole, and the cells in line %s and line %s"
                .formatted(nameOf(row, col), widestLine, highestLine));
      }
      return walls[col][row];
    }
  }
}
