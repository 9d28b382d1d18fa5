package org.tiltyard.chase;

import java.util.List;
import java.util.function.Function;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.MazeSearch;

/** The shortest way to the exit, from wherever the pony is. */
final class ExitPath {
  private final MazeSearch fromExit;
  private Cell pony;

  private ExitPath(MazeSearch fromExit, Cell pony) {
    this.fromExit = fromExit;
    this.pony = pony;
  }

  /** Searches the maze once. Returns what gives each game its path, from the pony's first cell. */
  static Function<Cell, ExitPath> prepare(ChaseProblem problem) {
    MazeSearch fromExit = new MazeSearch(problem.maze());
    fromExit.spread(problem.exit());
    return pony -> new ExitPath(fromExit, pony);
  }

  /** Returns the next cell from there, which is the same cell if the exit cannot be reached. */
  Cell nextFrom(Cell cell) {
    pony = cell;
    return fromExit.stepBack(cell);
  }

  /** Returns the whole path from the cell that was last asked about. */
  List<Cell> cells() {
    return fromExit.pathBack(pony);
  }
}
