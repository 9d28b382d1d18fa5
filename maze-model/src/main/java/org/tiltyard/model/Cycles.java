package org.tiltyard.model;

import java.util.function.UnaryOperator;

/**
 * Skips the rounds of a schedule that repeats. A round's end depends only on its beginning, so once
 * a state comes back, all the states after it come back too.
 *
 * <p>This is Brent's method, which keeps a single earlier state however long the cycle is. It marks
 * the state of each round that is a power of two, and waits for that state to come back.
 */
public final class Cycles {
  private Cycles() {}

  /**
   * Returns the state after that many rounds. States are compared with {@code equals}.
   *
   * @param movesPerRound what a round counts toward {@link Limits#MAX_CYCLE_MOVES}
   * @throws WorkLimitException if those moves show no cycle
   */
  public static <S> S after(S start, long rounds, UnaryOperator<S> round, long movesPerRound) {
    S state = start;
    S marked = start;
    long markedRound = 0;
    for (long played = 1; played <= rounds; played++) {
      Limits.checkCycleSearch((played - 1) * movesPerRound, played - 1, rounds);
      state = round.apply(state);
      if (state.equals(marked)) {
        for (long left = (rounds - played) % (played - markedRound); left > 0; left--) {
          state = round.apply(state);
        }
        break;
      }
      if (played >= 2 * markedRound) {
        marked = state;
        markedRound = played;
      }
    }
    return state;
  }
}
