package org.tiltyard.reference;

import java.util.Arrays;

/**
 * Solves "stay or move?" for a pony on one cell, for all of Domokun's cells at once.
 *
 * <p>Hang the maze from the pony's cell as a tree. The chance with Domokun on a cell is then a
 * line, {@code base + slope * (the chance with Domokun on its parent)}. Lines are found from the
 * leaves to the root, and values from the root to the leaves: Gaussian elimination, with no
 * fill-in. Steps off the tree use the last known values. Every result is the chance of some way to
 * play, so none is ever too high.
 */
final class StayOrMoveSolver {
  private static final double ALMOST_SURE = Math.nextDown(1.0);

  private final ChaseGraph graph;
  private final double[][] afterMove;
  private final UndecidedCells[] trees;

  // By Domokun's cell, for the pony's cell that is being solved.
  private final double[] ifMoving;
  private final double[] best;
  private final double[] base;
  private final double[] slope;

  /** The chance that Domokun steps away from the pony and comes back while it waits. */
  private final double[] returning;

  StayOrMoveSolver(ChaseGraph graph, SureOutcomes sureOutcomes, double[][] afterMove) {
    this.graph = graph;
    this.afterMove = afterMove;
    trees = new UndecidedCells[graph.size];
    Arrays.setAll(trees, pony -> UndecidedCells.of(graph, sureOutcomes, pony));
    ifMoving = new double[graph.size];
    best = new double[graph.size];
    base = new double[graph.size];
    slope = new double[graph.size];
    returning = new double[graph.size];
  }

  /** Raises the chances of a pony on that cell. Returns the largest rise. */
  double solve(int pony) {
    UndecidedCells tree = trees[pony];
    if (tree.cells.length == 0) {
      return 0;
    }
    gatherKnownChances(pony);
    findLines(tree);
    return applyLines(tree, afterMove[pony]);
  }

  private void gatherKnownChances(int pony) {
    int[] steps = graph.neighbours[pony];
    larger(afterMove[steps[0]], afterMove[steps[steps.length - 1]], ifMoving);
    for (int slot = 1; slot < steps.length - 1; slot++) {
      larger(ifMoving, afterMove[steps[slot]], ifMoving);
    }
    larger(ifMoving, afterMove[pony], best);
    best[pony] = 0;
  }

  private static void larger(double[] these, double[] those, double[] into) {
    for (int i = 0; i < into.length; i++) {
      into[i] = Math.max(these[i], those[i]);
    }
  }

  /** Until a cell's turn comes, its {@code base} sums what its steps gain. */
  private void findLines(UndecidedCells tree) {
    Arrays.fill(base, 0);
    Arrays.fill(returning, 0);
    for (int i = 0; i < tree.offTreeFrom.length; i++) {
      base[tree.offTreeFrom[i]] += graph.chanceOf(tree.offTreeStep[i]) * best[tree.offTreeTo[i]];
    }
    for (int i = tree.cells.length - 1; i >= 0; i--) {
      int cell = tree.cells[i];
      int parent = tree.parents[i];
      double visits = 1 / (1 - returning[cell]);
      base[cell] *= visits;
      slope[cell] = graph.chanceOf(tree.stepUp[i]) * visits;
      double down = graph.chanceOf(tree.stepDown[i]);
      if (base[cell] + slope[cell] * best[parent] >= ifMoving[cell]) {
        base[parent] += down * base[cell];
        returning[parent] += down * slope[cell];
      } else {
        base[parent] += down * best[cell];
      }
    }
  }

  private double applyLines(UndecidedCells tree, double[] ifStaying) {
    double largestRise = 0;
    for (int i = 0; i < tree.cells.length; i++) {
      int cell = tree.cells[i];
      double chance = base[cell] + slope[cell] * best[tree.parents[i]];
      // Plain comparisons, because Math.max spends time on NaN and the next cell is waiting.
      if (chance >= 1) {
        chance = ALMOST_SURE;
      }
      if (chance > best[cell]) {
        best[cell] = chance;
      } else {
        // When Domokun comes back to this cell, the pony can do better than to wait again.
        chance += returning[cell] * (best[cell] - chance);
      }
      double rise = chance - ifStaying[cell];
      if (rise > 0 && chance < 1) {
        ifStaying[cell] = chance;
        largestRise = rise > largestRise ? rise : largestRise;
      }
    }
    return largestRise;
  }
}
