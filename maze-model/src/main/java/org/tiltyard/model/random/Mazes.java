package org.tiltyard.model.random;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;
import org.tiltyard.model.MazeBuilder;
import org.tiltyard.model.SeededRandom;

/** Generates mazes. All generators are iterative and work at the size limit. */
public final class Mazes {
  private Mazes() {}

  /** Returns a board with no walls. */
  public static Maze open(int rows, int cols) {
    checkSize(rows, cols);
    return Maze.of(Collections.nCopies(rows, ".".repeat(cols)));
  }

  /** Returns a board on which each cell but {@code [0, 0]} is a block with that probability. */
  public static Maze scattered(int rows, int cols, double wallShare, long seed) {
    checkSize(rows, cols);
    checkShare("walls", wallShare);
    SeededRandom random = new SeededRandom(seed);
    MazeBuilder maze = Maze.builder();
    char[] line = new char[cols];
    for (int row = 0; row < rows; row++) {
      for (int col = 0; col < cols; col++) {
        line[col] = random.chance(wallShare) && row + col > 0 ? '#' : '.';
      }
      maze.addRow(new String(line));
    }
    return maze.build();
  }

  /**
   * Returns a maze of thin walls, carved by a recursive backtracker from the top left.
   *
   * @param loops the share of dead ends that are then opened; at 0 the maze is perfect, which means
   *     that exactly one path joins any two cells
   */
  public static Maze backtracker(int rows, int cols, double loops, long seed) {
    return new MazeRecipe(MazeRecipe.Algorithm.BACKTRACKER, rows, cols, true, loops).make(seed);
  }

  /** Returns a perfect maze of blocks, with corridors one cell wide. */
  public static Maze corridors(int rows, int cols, long seed) {
    return new MazeRecipe(MazeRecipe.Algorithm.BACKTRACKER, rows, cols, false, 0).make(seed);
  }

  /** Returns one of the maze's open cells, each equally likely. */
  public static Cell anyOpenCell(Maze maze, SeededRandom random) {
    if (maze.openCellCount() == 0) {
      throw new InvalidProblemException("the maze has no open cell");
    }
    while (true) {
      Cell cell = maze.cellAt(random.nextInt(maze.cellCount()));
      if (maze.isOpen(cell)) {
        return cell;
      }
    }
  }

  /** Returns that many different open cells, in a random order. */
  public static List<Cell> openCells(Maze maze, int count, SeededRandom random) {
    if (count < 0 || count > maze.openCellCount()) {
      throw new InvalidProblemException(
          count
              + " balls, blockers and holes do not fit on the "
              + maze.openCellCount()
              + " open cells of the "
              + maze
              + "; ask for fewer, or for a larger size");
    }
    Set<Cell> cells = new LinkedHashSet<>();
    while (cells.size() < count) {
      Cell cell = maze.cellAt(random.nextInt(maze.cellCount()));
      if (maze.isOpen(cell)) {
        cells.add(cell);
      }
    }
    return List.copyOf(cells);
  }

  static void checkSize(int rows, int cols) {
    if (Math.min(rows, cols) < 1 || Math.max(rows, cols) > Limits.MAX_SIDE) {
      throw new InvalidProblemException(
          "the size is "
              + rows
              + " x "
              + cols
              + "; each side must be from 1 to "
              + Limits.MAX_SIDE);
    }
  }

  static void checkShare(String what, double share) {
    if (!(share >= 0 && share <= 1)) {
      throw new InvalidProblemException(
          "the share of " + what + " is " + share + "; it must be from 0 to 1");
    }
  }
}
