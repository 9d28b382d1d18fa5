package org.tiltyard.reference;

import com.google.common.primitives.Ints;
import java.util.OptionalInt;

/**
 * Chooses, among the equally good moves, one that brings the end nearer. Where a win is sure,
 * waiting is as good as walking, and a pony that only compared chances could wait for ever.
 *
 * <p>Dijkstra's algorithm runs backward from the wins, over the best moves and Domokun's possible
 * steps. Following its choices keeps the best chance, and in every turn there is some chance of
 * coming nearer, so the game ends. A step costs 1 / chance^2, which makes the pony take a long way
 * round rather than wait for an unlikely step.
 */
final class MoveChoice {
  /** Chances this close count as equal. It covers what {@link WinChances} leaves unsettled. */
  private static final double TIE = 2 * WinChances.TOLERANCE;

  /** No step is less likely than 1 in 40, so costs fit in a ring of buckets this long. */
  private static final int BUCKETS = 2048;

  private final ChaseGraph graph;
  private final WinChances chances;

  /** By state, one more than the chosen move's place in {@link ChaseGraph#moves}, or 0. */
  private final byte[] choice;

  MoveChoice(ChaseGraph graph, WinChances chances) {
    this.graph = graph;
    this.chances = chances;
    choice = new byte[graph.size * graph.size];
    search();
  }

  /** Returns the cell to move to, or none if the pony cannot win. */
  OptionalInt bestCell(int pony, int domokun) {
    int chosen = choice[pony * graph.size + domokun];
    return chosen == 0 ? OptionalInt.empty() : OptionalInt.of(graph.moves[pony][chosen - 1]);
  }

  private void search() {
    BucketQueue queue = new BucketQueue(BUCKETS);
    boolean[] done = new boolean[choice.length];
    for (int domokun = 0; domokun < graph.size; domokun++) {
      if (domokun != graph.exit) {
        queue.add(graph.exit * graph.size + domokun, 0);
      }
    }
    while (!queue.isEmpty()) {
      int state = queue.removeNearest();
      if (!done[state]) {
        done[state] = true;
        offerMoveTo(state / graph.size, state % graph.size, queue, done);
      }
    }
  }

  private void offerMoveTo(int target, int domokun, BucketQueue queue, boolean[] done) {
    double chance = chances.afterMove(target, domokun);
    for (int pony : graph.moves[target]) {
      int state = pony * graph.size + domokun;
      if (choice[state] != 0
          || pony == domokun
          || pony == graph.exit
          || !isBest(chance, pony, domokun)) {
        continue;
      }
      choice[state] = (byte) (Ints.indexOf(graph.moves[pony], target) + 1);
      for (int from : graph.neighbours[domokun]) {
        int earlier = pony * graph.size + from;
        double step = done[earlier] || from == pony ? 0 : graph.stepChance(pony, from, domokun);
        if (step > 0) {
          queue.add(earlier, (int) Math.round(1 / (step * step)));
        }
      }
    }
  }

  private boolean isBest(double chance, int pony, int domokun) {
    if (chance == 1) {
      return true;
    }
    // A sure win is never traded for one that is almost sure.
    double best = chances.beforeMove(pony, domokun);
    return best < 1 && chance >= best - TIE;
  }
}
