package org.tiltyard.io.internal.format;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Bytes;
import java.util.List;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.io.internal.text.WholeNumbers;
import org.tiltyard.model.Direction;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;
import org.tiltyard.model.MazeBuilder;

/** Gathers the lines of a {@link NumFormat}, which may come in any order. */
final class CellWalls {
  static final int WORDS = 6;
  static final ImmutableList<Direction> SIDES =
      ImmutableList.of(Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT);

  private static final Splitter WORD =
      Splitter.on(CharMatcher.anyOf(" \t,;\"").precomputed()).omitEmptyStrings();

  /** Tells a cell that was listed without walls from one that was not listed. */
  private static final int LISTED = 0x10;

  /** By X and then Y. */
  private final byte[][] walls = new byte[Limits.MAX_SIDE][0];

  private int width;
  private int height;
  private int lastX = -1;
  private int lastY;
  private int lastLine;

  /** Where the usual order is first broken, which is where a slip most likely is. */
  private String disorder = "";

  /** Returns whether a short text lists every cell of a maze, and walls it in. */
  static boolean isWholeMaze(String text) {
    try {
      CellWalls cells = new CellWalls();
      text.lines().filter(line -> !line.isBlank()).forEach(line -> cells.add(0, line));
      int corner = Direction.LEFT.bit() | Direction.DOWN.bit();
      return cells.toMaze().cellCount() > 0 && (cells.walls[0][0] & corner) == corner;
    } catch (InvalidProblemException notOne) {
      return false;
    }
  }

  static List<String> wordsOf(String line) {
    return WORD.splitToList(line);
  }

  static boolean isHeader(String line) {
    return Ascii.equalsIgnoreCase(String.join("", wordsOf(line)), "XYNESW");
  }

  void add(int number, String line) {
    if (width == 0 && isHeader(line)) {
      return;
    }
    List<String> words = wordsOf(line);
    if (words.size() != WORDS) {
      throw new InvalidProblemException(
          Quoted.of(line) + " is not a cell's walls; a line of mms's list is X Y N E S W");
    }
    int x = number(words.get(0), Limits.MAX_SIDE - 1, "X");
    int y = number(words.get(1), Limits.MAX_SIDE - 1, "Y");
    noteOrder(number, x, y);
    walls[x] = Bytes.ensureCapacity(walls[x], y + 1, y);
    if (walls[x][y] != 0) {
      throw new InvalidProblemException(
          "the cell at X " + x + ", Y " + y + " comes twice; keep one" + disorder);
    }
    int sides = LISTED;
    for (int side = 0; side < SIDES.size(); side++) {
      sides |= number(words.get(2 + side), 1, "a wall") * SIDES.get(side).bit();
    }
    walls[x][y] = (byte) sides;
    width = Math.max(width, x + 1);
    height = Math.max(height, y + 1);
  }

  private void noteOrder(int line, int x, int y) {
    boolean follows =
        lastX < 0 ? x == 0 && y == 0 : (x == lastX && y == lastY + 1) || (x == lastX + 1 && y == 0);
    if (!follows && disorder.isEmpty()) {
      disorder =
          " (the order breaks "
              + (lastX < 0 ? "at" : "from line " + lastLine + " to")
              + " line "
              + line
              + ")";
    }
    lastX = x;
    lastY = y;
    lastLine = line;
  }

  private static int number(String word, int limit, String what) {
    long number = WholeNumbers.parse(word);
    if (number < 0 || number > limit) {
      throw new InvalidProblemException(
          what + " is " + number + "; in mms's list it must be from 0 to the limit of " + limit);
    }
    return (int) number;
  }

  Maze toMaze() {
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
                  + " is missing; mms's list needs a line for each, so check that the file is whole"
                  + (disorder.isEmpty() ? " (it ends with line " + lastLine + ")" : disorder));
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
}
