package org.tiltyard.reference;

import java.util.Arrays;

/**
 * Finds the sure losses and the sure wins from which steps are possible, whatever their chances.
 * Arithmetic could only creep toward a chance of 1, since a patient pony may wait for a rare step.
 *
 * <p>A win is sure if the pony can keep to states from which a win is still possible. So the states
 * that cannot win are struck out, with all that cannot avoid them, until no more fall.
 */
final class SureOutcomes {
  // With Domokun to move.
  private final boolean[] canWin;
  private final boolean[] sure;

  private final ChaseGraph graph;
  private final int size;
  private final int[] stack;

  /** With the pony to move, how many of its moves are not struck out. */
  private final byte[] soundMoves;

  SureOutcomes(ChaseGraph graph) {
    this.graph = graph;
    size = graph.size;
    stack = new int[size * size];
    sure = new boolean[size * size];
    soundMoves = new byte[size * size];
    Arrays.fill(sure, true);
    for (int pony = 0; pony < size; pony++) {
      Arrays.fill(soundMoves, pony * size, (pony + 1) * size, (byte) graph.moves[pony].length);
    }
    canWin = reachExit();
    for (int pony = 0; pony < size; pony++) {
      strikeFrom(strikeStepsTo(pony, pony, 0));
    }
    boolean[] hopeful = canWin;
    while (strikeAllBut(hopeful)) {
      hopeful = reachExit();
    }
  }

  /** Returns whether, with Domokun to move in this state, the pony has any chance. */
  boolean canWin(int state) {
    return canWin[state];
  }

  /** Returns whether, with Domokun to move in this state, the pony's chance is 1. */
  boolean isSureWin(int state) {
    return sure[state];
  }

  boolean isUndecided(int state) {
    return canWin[state] && !sure[state];
  }

  /** Searches backward from the wins, through the states that are not struck out. */
  private boolean[] reachExit() {
    boolean[] reached = new boolean[size * size];
    boolean[] ponyReached = new boolean[size * size];
    int top = 0;
    for (int domokun = 0; domokun < size; domokun++) {
      if (domokun != graph.exit) {
        reached[graph.exit * size + domokun] = true;
        stack[top++] = graph.exit * size + domokun;
      }
    }
    while (top > 0) {
      int state = stack[--top];
      int domokun = state % size;
      for (int pony : graph.moves[state / size]) {
        if (pony == domokun || pony == graph.exit || ponyReached[pony * size + domokun]) {
          continue;
        }
        ponyReached[pony * size + domokun] = true;
        for (int from : graph.neighbours[domokun]) {
          int earlier = pony * size + from;
          if (!reached[earlier]
              && from != pony
              && sure[earlier]
              && graph.stepChance(pony, from, domokun) > 0) {
            reached[earlier] = true;
            stack[top++] = earlier;
          }
        }
      }
    }
    return reached;
  }

  private boolean strikeAllBut(boolean[] hopeful) {
    int top = 0;
    for (int state = 0; state < sure.length; state++) {
      if (sure[state] && !hopeful[state]) {
        sure[state] = false;
        stack[top++] = state;
      }
    }
    strikeFrom(top);
    return top > 0;
  }

  /** Follows up the struck states on the stack: a pony with no sound move left is lost too. */
  private void strikeFrom(int top) {
    while (top > 0) {
      int state = stack[--top];
      int domokun = state % size;
      for (int pony : graph.moves[state / size]) {
        if (--soundMoves[pony * size + domokun] == 0) {
          top = strikeStepsTo(pony, domokun, top);
        }
      }
    }
  }

  /** Strikes the states from which Domokun may step to that cell. Returns the stack's new top. */
  private int strikeStepsTo(int pony, int domokun, int top) {
    for (int from : graph.neighbours[domokun]) {
      int earlier = pony * size + from;
      if (pony != graph.exit && sure[earlier] && graph.stepChance(pony, from, domokun) > 0) {
        sure[earlier] = false;
        stack[top++] = earlier;
      }
    }
    return top;
  }
}
