package org.tiltyard.chase;

import java.util.List;
import org.tiltyard.api.ChasePlayer;
import org.tiltyard.api.ChaseStrategy;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.Move;

/**
 * Walks to the exit and ignores Domokun. It takes O(C) to start, for C cells, and O(1) for a move.
 * It loses whenever Domokun is in the way, which is about half the time in a perfect maze.
 */
public final class ShortestStrategy implements ChaseStrategy {
  /** For {@link java.util.ServiceLoader}. */
  public ShortestStrategy() {}

  @Override
  public String name() {
    return "shortest";
  }

  @Override
  public String description() {
    return "walks to the exit and ignores Domokun";
  }

  @Override
  public ChasePlayer start(ChaseProblem problem) {
    ExitPath path = ExitPath.prepare(problem).apply(problem.pony());
    return new ChasePlayer() {
      @Override
      public Move move(Cell pony, Cell domokun) {
        return Move.between(pony, path.nextFrom(pony));
      }

      @Override
      public List<Cell> exitPath() {
        return path.cells();
      }
    };
  }
}
