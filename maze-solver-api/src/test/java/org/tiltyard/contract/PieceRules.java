package org.tiltyard.contract;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.random.MazeRecipe;

/** The rules for many pieces, word for word, against which the contracts check an answer. */
final class PieceRules {
  private PieceRules() {}

  /** Plays one second. The map says of each piece's cell whether the piece is a ball. */
  static Map<Cell, Boolean> step(
      Maze maze, List<Cell> holes, Map<Cell, Boolean> pieces, Direction way) {
    Map<Cell, Boolean> board = new HashMap<>(pieces);
    List<Cell> foremostFirst = new ArrayList<>(pieces.keySet());
    foremostFirst.sort(
        Comparator.comparingInt(
            cell -> -(cell.row() * way.rowStep() + cell.col() * way.colStep())));
    for (Cell cell : foremostFirst) {
      if (maze.canStep(cell, way) && !board.containsKey(cell.step(way))) {
        board.put(cell.step(way), board.remove(cell));
        board.keySet().removeAll(holes);
      }
    }
    return board;
  }

  static Map<Cell, Boolean> pieces(List<Cell> balls, List<Cell> blockers) {
    Map<Cell, Boolean> pieces = new HashMap<>();
    balls.forEach(ball -> pieces.put(ball, true));
    blockers.forEach(blocker -> pieces.put(blocker, false));
    return pieces;
  }

  /** Returns a small maze of blocks or of thin walls, with at least that many open cells. */
  static Maze maze(int longestSide, int openCells, SeededRandom random) {
    while (true) {
      MazeRecipe recipe =
          new MazeRecipe(
              MazeRecipe.Algorithm.ROCKS,
              1 + random.nextInt(longestSide),
              1 + random.nextInt(longestSide),
              random.chance(0.3),
              random.pick(List.of(0.0, 0.1, 0.25)));
      Maze maze = recipe.make(random.nextLong());
      if (maze.openCellCount() >= openCells) {
        return maze;
      }
    }
  }
}
