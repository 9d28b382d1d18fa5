package org.tiltyard.reference;

import java.util.List;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.SinkAnswer;
import org.tiltyard.model.SinkProblem;
import org.tiltyard.model.random.MazeRecipe;
import org.tiltyard.model.random.Mazes;

/** How to generate a sink puzzle: its maze, and how many things are put on it at random. */
public record SinkRecipe(MazeRecipe mazes, int balls, int blockers, int holes) {
  /** The search for a puzzle ends after moving this many pieces, which takes some seconds. */
  private static final long MAX_MOVES = 30_000_000;

  /** Returns a puzzle that may have no plan. */
  public SinkProblem any(SeededRandom random) {
    Maze maze = mazes.make(random.nextLong());
    List<Cell> cells = Mazes.openCells(maze, balls + blockers + holes, random);
    return new SinkProblem(
        maze,
        cells.subList(0, balls),
        cells.subList(balls, balls + blockers),
        cells.subList(balls + blockers, cells.size()));
  }

  /**
   * Returns a puzzle that has a plan, and none of fewer than that many tilts.
   *
   * @throws InvalidProblemException if it finds no such puzzle
   */
  public SinkProblem solvable(int minTilts, SeededRandom random) {
    int most = -1;
    for (long moves = 0; moves < MAX_MOVES; ) {
      SinkProblem puzzle = any(random);
      SinkAnswer answer = SinkReference.solve(puzzle);
      moves += 4 * answer.expanded() * (balls + blockers) + puzzle.maze().cellCount() + 100;
      most = Math.max(most, answer.plan().map(List::size).orElse(-1));
      if (most >= Math.max(0, minTilts)) {
        return puzzle;
      }
    }
    throw new InvalidProblemException(
        (most < 0
                ? "no puzzle that was tried has a plan"
                : "the hardest puzzle that was tried needs " + most + " tilts, not " + minTilts)
            + "; ask for fewer tilts, or for another size or other numbers of pieces");
  }
}
