package org.tiltyard.reference;

import com.google.common.base.Suppliers;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Move;

/**
 * The best chance to win a chase, and the moves that achieve it, for every place of the pony and
 * Domokun. It assumes no turn limit and no safe stay. Chances are right to 10^-4, and exactly 0 or
 * 1 only for a sure loss or a sure win.
 *
 * <p>Space is O(C^2) for C open cells, and so is the time of each of the sweeps, whose number
 * depends on the maze. Once made, it is safe to share between threads.
 */
public final class ChaseOdds {
  private final ChaseProblem problem;
  private final ChaseGraph graph;
  private final SureOutcomes sureOutcomes;
  private final WinChances chances;
  private final Supplier<MoveChoice> moves;

  private ChaseOdds(ChaseProblem problem) {
    this.problem = problem;
    graph = new ChaseGraph(problem);
    sureOutcomes = new SureOutcomes(graph);
    chances = new WinChances(graph, sureOutcomes, WinChances.TOLERANCE);
    moves = Suppliers.memoize(() -> new MoveChoice(graph, chances));
  }

  /**
   * Solves the game.
   *
   * @throws InvalidProblemException if the maze is past {@link Limits#MAX_ODDS_CELLS}
   */
  public static ChaseOdds of(ChaseProblem problem) {
    Limits.checkOddsCells(problem.maze().openCellCount());
    return new ChaseOdds(problem);
  }

  /** Returns the chance at the start of the game. */
  public double winChance() {
    return winChance(problem.pony(), problem.domokun());
  }

  /** Returns the chance with the two on these open cells and the pony to move. */
  public double winChance(Cell pony, Cell domokun) {
    int from = graph.numberOf(pony);
    int monster = graph.numberOf(domokun);
    if (from == monster || from == graph.exit) {
      return from == monster ? 0 : 1;
    }
    boolean possible =
        IntStream.of(graph.moves[from])
            .anyMatch(to -> sureOutcomes.canWin(to * graph.size + monster));
    // A chance too small for the sweeps to notice is still no sure loss.
    return possible ? Math.max(chances.beforeMove(from, monster), Double.MIN_NORMAL) : 0;
  }

  /** Returns a move that keeps the best chance and makes progress, or none for a sure loss. */
  public Optional<Move> bestMove(Cell pony, Cell domokun) {
    OptionalInt to = moves.get().bestCell(graph.numberOf(pony), graph.numberOf(domokun));
    return to.isPresent()
        ? Optional.of(Move.between(pony, graph.cell(to.getAsInt())))
        : Optional.empty();
  }
}
