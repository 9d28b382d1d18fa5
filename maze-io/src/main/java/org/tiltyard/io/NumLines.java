package org.tiltyard.io;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Bytes;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.io.internal.Quoted;
import org.tiltyard.model.Direction;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;
import org.tiltyard.model.MazeBuilder;

/**
 * Reads and writes mms's {@code .num}: a line {@code X Y N E S W} for each cell, with (0, 0) at the
 * bottom left.
 */
final class NumLines {
  static final int WORDS = 6;

  private static final List<Direction> SIDES =
      List.of(Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT);
  private static final Splitter WORD =
      Splitter.on(CharMatcher.anyOf(" \t,;\"").precomputed()).omitEmptyStrings();

  /** Tells a cell that was listed without walls from one that was not listed. */
  private static final int LISTED = 0x10;

  /** By X and then Y. */
  private final byte[][] walls = new byte[Limits.MAX_SIDE][0];

  private int width;
  private int height;

  private NumLines() {}

  static MazeFile read(TextInput input) {
    NumLines cells = new NumLines();
    MazeLines.forEachFilled(input, cells::add);
    return MazeFile.ofContest(cells.toMaze());
  }

  /** Returns whether a short text lists every cell of a maze, and walls it in. */
  static boolean isWholeMaze(String text) {
    try {
      NumLines cells = new NumLines();
      text.lines().filter(line -> !line.isBlank()).forEach(cells::add);
      int corner = Direction.LEFT.bit() | Direction.DOWN.bit();
      return cells.toMaze().cellCount() > 0 && (cells.walls[0][0] & corner) == corner;
    } catch (InvalidProblemException notOne) {
      return false;
    }
  }

  static List<String> wordsOf(String line) {
    return WORD.splitToList(line);
  }

  private void add(String line) {
    List<String> words = wordsOf(line);
    if (width == 0 && String.join("", words).equalsIgnoreCase("XYNESW")) {
      return;
    }
    if (words.size() != WORDS) {
      throw new InvalidProblemException(
          Quoted.of(line) + " is not a cell's walls; a line of mms's list is X Y N E S W");
    }
    int x = number(words.get(0), Limits.MAX_SIDE - 1, "X");
    int y = number(words.get(1), Limits.MAX_SIDE - 1, "Y");
    walls[x] = Bytes.ensureCapacity(walls[x], y + 1, y);
    if (walls[x][y] != 0) {
      throw new InvalidProblemException(
          "the cell at X " + x + ", Y " + y + " comes twice; keep one");
    }
    int sides = LISTED;
    for (int side = 0; side < SIDES.size(); side++) {
      sides |= number(words.get(2 + side), 1, "a wall") * SIDES.get(side).bit();
    }
    walls[x][y] = (byte) sides;
    width = Math.max(width, x + 1);
    height = Math.max(height, y + 1);
  }

  private static int number(String word, int limit, String what) {
    long number = WholeNumbers.parse(word);
    if (number < 0 || number > limit) {
      throw new InvalidProblemException(
          what + " is " + number + "; in mms's list it must be from 0 to the limit of " + limit);
    }
    return (int) number;
  }

  private Maze toMaze() {
    MazeBuilder maze = Maze.builder();
    for (int y = height - 1; y >= 0; y--) {
      maze.addRow(".".repeat(width));
      for (int x = 0; x < width; x++) {
        if (y >= walls[x].length || walls[x][y] == 0) {
          throw new InvalidProblemException(
              "the cell at X "
                  + x
                  + ", Y "
                  + y
                  + " is missing; mms's list needs a line for each, so check that the file is"
                  + " whole");
        }
        for (Direction side : SIDES) {
          if ((walls[x][y] & side.bit()) != 0) {
            maze.addWall(height - 1 - y, x, side);
          }
        }
      }
    }
    return maze.build();
  }

  static Stream<String> write(Maze maze) {
    return IntStream.range(0, maze.cellCount())
        .mapToObj(
            place -> {
              int x = place / maze.rows();
              int y = place % maze.rows();
              StringBuilder line = new StringBuilder().append(x).append(' ').append(y);
              SIDES.forEach(
                  side -> line.append(maze.canStep(maze.rows() - 1 - y, x, side) ? " 0" : " 1"));
              return line.toString();
            });
  }
}
