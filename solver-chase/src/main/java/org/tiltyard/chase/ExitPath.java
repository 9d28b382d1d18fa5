package org.tiltyard.chase;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.MazeSearch;

/** The shortest way to the exit, from wherever the pony is. */
final class ExitPath {
  private static final Direction[] DIRECTIONS = Direction.values();

  private final Maze maze;

  /** Each cell's {@link MazeSearch#waysBack}. The search itself would hold eight times as much. */
  private final byte[] waysToExit;

  private Cell pony;

  private ExitPath(Maze maze, byte[] waysToExit, Cell pony) {
    this.maze = maze;
    this.waysToExit = waysToExit;
    this.pony = pony;
  }

  /** Searches the maze once. Returns what gives each game its path, from the pony's first cell. */
  static Function<Cell, ExitPath> prepare(ChaseProblem problem) {
    Maze maze = problem.maze();
    MazeSearch fromExit = new MazeSearch(maze);
    fromExit.spread(problem.exit());
    byte[] waysToExit = new byte[maze.cellCount()];
    for (int cell = 0; cell < waysToExit.length; cell++) {
      waysToExit[cell] = (byte) fromExit.waysBack(maze.cellAt(cell));
    }
    return pony -> new ExitPath(maze, waysToExit, pony);
  }

  /** Returns the next cell from there, which is the same cell if the exit cannot be reached. */
  Cell nextFrom(Cell cell) {
    pony = cell;
    return stepFrom(cell);
  }

  /** Returns the whole path from the cell that was last asked about. */
  List<Cell> cells() {
    List<Cell> path = new ArrayList<>();
    for (Cell cell = pony; waysToExit[maze.indexOf(cell)] != 0; ) {
      cell = stepFrom(cell);
      path.add(cell);
    }
    return path;
  }

  private Cell stepFrom(Cell cell) {
    for (Direction way : DIRECTIONS) {
      if ((waysToExit[maze.indexOf(cell)] & way.bit()) != 0) {
        return cell.step(way);
      }
    }
    return cell;
  }
}
