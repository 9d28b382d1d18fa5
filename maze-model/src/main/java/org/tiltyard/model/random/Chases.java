package org.tiltyard.model.random;

import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;

/** Generates chase problems. */
public final class Chases {
  private Chases() {}

  /**
   * Returns a {@link Mazes#backtracker} maze, with the pony, Domokun and the exit on uniformly
   * random cells.
   */
  public static ChaseProblem generate(
      int rows, int cols, double loops, int difficulty, boolean safeStay, long seed) {
    // A game may be played with this same seed. Inverting it keeps Domokun's steps independent of
    // the starting cells.
    SeededRandom random = new SeededRandom(~seed);
    Maze maze = Mazes.backtracker(rows, cols, loops, random.nextLong());
    if (maze.openCellCount() < 3) {
      throw new InvalidProblemException("a " + maze + " is too small; a chase needs three cells");
    }
    Iterator<Cell> cells = threeCells(maze, Mazes.anyOpenCell(maze, random), random);
    Cell exit = cells.next();
    return new ChaseProblem(maze, cells.next(), cells.next(), exit, difficulty, safeStay);
  }

  /** Returns the problem with the pony and Domokun on uniformly random cells. */
  public static ChaseProblem placedAnew(ChaseProblem problem, SeededRandom random) {
    Iterator<Cell> cells = threeCells(problem.maze(), problem.exit(), random);
    cells.next();
    return problem.startingAt(cells.next(), cells.next());
  }

  private static Iterator<Cell> threeCells(Maze maze, Cell first, SeededRandom random) {
    Set<Cell> cells = new LinkedHashSet<>(List.of(first));
    while (cells.size() < 3) {
      cells.add(Mazes.anyOpenCell(maze, random));
    }
    return cells.iterator();
  }
}
