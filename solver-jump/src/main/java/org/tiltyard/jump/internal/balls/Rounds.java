package org.tiltyard.jump.internal.balls;

import java.util.BitSet;
import org.tiltyard.model.BallsProblem;
import org.tiltyard.model.Cycles;
import org.tiltyard.model.Limits;

/**
 * Plays the rounds of a schedule, and skips its cycle by Brent's method, as {@link Cycles} does.
 * Here the state changes in place. A hash of it says when a cycle may have closed, and only then
 * are the states themselves compared.
 */
public abstract class Rounds {
  /** The sum of {@link #hashOf} over the balls' cells, which does not depend on their order. */
  long hash;

  /** The work so far, in moves of a ball. */
  long moves;

  /** Returns the quickest way to play the problem's rounds, beginning with those balls. */
  public static Rounds of(BallsProblem problem, Balls balls) {
    return Differences.ifSuited(problem, balls).orElseGet(() -> new EveryBall(problem, balls));
  }

  /** Plays one round, and brings {@link #hash} and {@link #moves} up to date. */
  abstract void play();

  /** Returns the balls' cells after a round. */
  abstract BitSet state();

  /** Returns the balls' cells after that many rounds, of which there is at least one. */
  public final BitSet after(long rounds) {
    play();
    BitSet marked = state();
    long markedHash = hash;
    long markedRound = 1;
    for (long played = 2; played <= rounds; played++) {
      Limits.checkCycleSearch(moves, played - 1, rounds);
      play();
      if (hash == markedHash && state().equals(marked)) {
        for (long left = (rounds - played) % (played - markedRound); left > 0; left--) {
          play();
        }
        break;
      }
      if (played >= 2 * markedRound) {
        marked = state();
        markedHash = hash;
        markedRound = played;
      }
    }
    return state();
  }

  /** The square keeps two balls that move apart from cancelling out in the sum. */
  static long hashOf(int cell) {
    long mixed = cell * 0x9E3779B97F4A7C15L;
    return mixed * (mixed >>> 29);
  }

  /** Moves every ball in every tilt, which works for any schedule. */
  private static final class EveryBall extends Rounds {
    private final BallsProblem problem;
    private final Balls balls;

    EveryBall(BallsProblem problem, Balls balls) {
      this.problem = problem;
      this.balls = balls;
    }

    @Override
    void play() {
      Tilts.forEach(problem, problem.period().orElseThrow(), balls);
      moves += (long) balls.count() * problem.timeline().size();
      hash = 0;
      for (int ball = 0; ball < balls.count(); ball++) {
        hash += hashOf(balls.cellOf(ball));
      }
    }

    @Override
    BitSet state() {
      return balls.taken();
    }
  }
}
