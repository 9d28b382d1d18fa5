package org.tiltyard.chase;

import java.util.List;
import java.util.function.Function;
import org.tiltyard.api.ChasePlayer;
import org.tiltyard.api.ChaseStrategy;
import org.tiltyard.api.PreparedChase;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Move;
import org.tiltyard.reference.ChaseOdds;

/**
 * Plays the moves with the best chance to win, which {@link ChaseOdds} works out before the first
 * move. A move then takes O(1).
 *
 * <p>Space is O(C^2) for C open cells, so it refuses mazes past {@link Limits#MAX_ODDS_CELLS}. It
 * is the best only against a Domokun that follows our rules, without safe stay.
 */
public final class OptimalStrategy implements ChaseStrategy {
  /** For {@link java.util.ServiceLoader}. */
  public OptimalStrategy() {}

  @Override
  public String name() {
    return "optimal";
  }

  @Override
  public String description() {
    return "the best chance to win, by solving the game exactly";
  }

  @Override
  public ChasePlayer start(ChaseProblem problem) {
    return prepare(problem).start(problem.pony(), problem.domokun());
  }

  @Override
  public PreparedChase prepare(ChaseProblem problem) {
    ChaseOdds odds = ChaseOdds.of(problem);
    Function<Cell, ExitPath> paths = ExitPath.prepare(problem);
    return (pony, domokun) -> new Player(problem, odds, paths.apply(pony));
  }

  private static final class Player implements ChasePlayer {
    private final ChaseProblem problem;
    private final ChaseOdds odds;
    private final ExitPath path;
    private Cell lastPony;
    private Cell lastDomokun;

    Player(ChaseProblem problem, ChaseOdds odds, ExitPath path) {
      this.problem = problem;
      this.odds = odds;
      this.path = path;
      lastPony = problem.exit();
      lastDomokun = problem.exit();
    }

    @Override
    public Move move(Cell pony, Cell domokun) {
      lastPony = pony;
      lastDomokun = domokun;
      Cell next = path.nextFrom(pony);
      // With no chance left it makes for the exit, since a server's Domokun may yet blunder.
      return odds.bestMove(pony, domokun)
          .orElse(next.equals(domokun) ? Move.STAY : Move.between(pony, next));
    }

    @Override
    public List<Cell> exitPath() {
      return path.cells();
    }

    @Override
    public List<Cell> escapeRoute() {
      return Retreat.cells(problem, odds, lastPony, lastDomokun);
    }
  }
}
