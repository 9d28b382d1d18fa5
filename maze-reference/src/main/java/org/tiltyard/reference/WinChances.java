package org.tiltyard.reference;

import com.google.common.collect.ImmutableList;
import com.google.common.graph.Traverser;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import java.util.Arrays;

/**
 * The best chance to win from every state, worked up from below.
 *
 * <p>Plain value iteration carries a change one of Domokun's steps further in a sweep, and a
 * wandering Domokun needs the square of a distance to cover it. {@link StayOrMoveSolver} instead
 * settles all of its cells at once for one cell of the pony. Sweeps go over the pony's cells, and
 * only over those whose neighbours changed.
 */
final class WinChances {
  /**
   * Sweeps end when no chance rises by this much. That is far stronger than the same test on plain
   * value iteration: a wait of any length is solved whole, so what is still missing grows only with
   * how often the pony changes its mind. It is some tens of times the tolerance.
   */
  static final double TOLERANCE = 3e-7;

  /**
   * A cell with less than this share of the largest pending rise waits, since more will reach it.
   */
  private static final double FOCUS = 0.5;

  private final ChaseGraph graph;

  /** By pony and Domokun, with Domokun to move. Only a sure win is 1. */
  private final double[][] afterMove;

  WinChances(ChaseGraph graph, SureOutcomes sureOutcomes, double tolerance) {
    this.graph = graph;
    afterMove = new double[graph.size][graph.size];
    for (int pony = 0; pony < graph.size; pony++) {
      for (int domokun = 0; domokun < graph.size; domokun++) {
        afterMove[pony][domokun] = sureOutcomes.isSureWin(pony * graph.size + domokun) ? 1 : 0;
      }
    }
    sweepUntilSettled(new StayOrMoveSolver(graph, sureOutcomes, afterMove), tolerance);
  }

  private void sweepUntilSettled(StayOrMoveSolver waiting, double tolerance) {
    int[] order = alongCorridors();
    // How much the values that each cell depends on have risen since it was last solved.
    double[] pendingRise = new double[graph.size];
    Arrays.stream(order).skip(1).forEach(pony -> pendingRise[pony] = 1);
    boolean outward = true;
    for (double most = 1; most > tolerance; most = Doubles.max(pendingRise), outward = !outward) {
      double worthSolving = Math.max(tolerance, FOCUS * most);
      for (int i = 1; i < order.length; i++) {
        int pony = order[outward ? i : order.length - i];
        if (pendingRise[pony] > worthSolving) {
          pendingRise[pony] = 0;
          double rise = waiting.solve(pony);

          for (int affected : graph.moves[pony]) {
            pendingRise[affected] += affected == graph.exit ? 0 : rise;
          }
        }
      }
    }
  }

  /** Depth first from the exit, so that each cell finds its neighbour's chances in the cache. */
  private int[] alongCorridors() {
    Traverser<Integer> maze = Traverser.forGraph(cell -> Ints.asList(graph.neighbours[cell]));
    return Ints.toArray(ImmutableList.copyOf(maze.depthFirstPreOrder(graph.exit)));
  }

  /** Returns the chance once the pony has moved to that cell, with Domokun to move. */
  double afterMove(int pony, int domokun) {
    return afterMove[pony][domokun];
  }

  /** Returns the chance with the pony to move. */
  double beforeMove(int pony, int domokun) {
    double best = 0;
    for (int next : graph.moves[pony]) {
      best = Math.max(best, afterMove[next][domokun]);
    }
    return best;
  }
}
