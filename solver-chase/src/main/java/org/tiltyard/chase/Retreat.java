package org.tiltyard.chase;

import java.util.ArrayList;
import java.util.List;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.MazeSearch;
import org.tiltyard.model.Move;
import org.tiltyard.reference.ChaseOdds;

/**
 * Where the best play would lead if Domokun hunted in every turn, for as long as that is not toward
 * the exit. It is only for drawing.
 */
final class Retreat {
  private static final int MAX_TURNS = 60;

  private Retreat() {}

  static List<Cell> cells(ChaseProblem problem, ChaseOdds odds, Cell pony, Cell domokun) {
    MazeSearch fromExit = new MazeSearch(problem.maze());
    fromExit.spread(problem.exit());
    MazeSearch fromPony = new MazeSearch(problem.maze());
    List<Cell> cells = new ArrayList<>();
    for (int turn = 0;
        turn < MAX_TURNS && !pony.equals(domokun) && !pony.equals(problem.exit());
        turn++) {
      Cell next = odds.bestMove(pony, domokun).orElse(Move.STAY).from(pony, problem.maze());
      if (fromExit.distanceTo(next).orElse(0) < fromExit.distanceTo(pony).orElse(0)
          || (next.equals(pony) && turn > 0 && cells.isEmpty())) {
        break;
      }
      if (!next.equals(pony)) {
        cells.add(next);
      }
      pony = next;
      fromPony.spreadUntil(pony, domokun);
      domokun = fromPony.stepBack(domokun);
    }
    return cells;
  }
}
