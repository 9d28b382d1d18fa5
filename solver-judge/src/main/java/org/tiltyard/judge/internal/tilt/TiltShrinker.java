package org.tiltyard.judge.internal.tilt;

import com.google.common.base.Stopwatch;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.tiltyard.model.TiltProblem;

/**
 * Makes a failing problem smaller while it keeps failing. Each kind of cut is tried in large pieces
 * first and then in ever smaller ones, as in delta debugging, until none helps or time is up.
 */
final class TiltShrinker {
  /**
   * Takes {@code size} things out of a problem, from number {@code first} on, if that is possible.
   */
  private interface Cut {
    Optional<TiltProblem> apply(TiltProblem problem, int first, int size);
  }

  private final Predicate<TiltProblem> fails;
  private final Duration budget;
  private final Stopwatch watch = Stopwatch.createStarted();

  TiltShrinker(Predicate<TiltProblem> fails, Duration budget) {
    this.fails = fails;
    this.budget = budget;
  }

  @CanIgnoreReturnValue
  TiltProblem shrink(TiltProblem failing) {
    TiltProblem best = failing;
    for (TiltProblem before = null; !best.equals(before) && hasTime(); ) {
      before = best;
      best =
          cutPieces(
              best, problem -> problem.timeline().size(), TiltReductions::eventsWithTheirTime);
      best = cutPieces(best, problem -> problem.timeline().size(), TiltReductions::events);
      best = cutPieces(best, problem -> problem.maze().rows(), TiltReductions::rows);
      best = cutPieces(best, problem -> problem.maze().cols(), TiltReductions::columns);
      best = shortenGaps(best);
      best = cutPieces(best, problem -> problem.maze().cellCount(), TiltReductions::walls);
    }
    return best;
  }

  private TiltProblem cutPieces(TiltProblem best, ToIntFunction<TiltProblem> count, Cut cut) {
    for (int size = count.applyAsInt(best); size > 0; size = size == 1 ? 0 : (size + 1) / 2) {
      for (int first = 0; first < count.applyAsInt(best) && hasTime(); ) {
        Optional<TiltProblem> smaller =
            cut.apply(best, first, Math.min(size, count.applyAsInt(best) - first)).filter(fails);
        best = smaller.orElse(best);
        first += smaller.isPresent() ? 0 : size;
      }
    }
    return best;
  }

  private TiltProblem shortenGaps(TiltProblem best) {
    for (int gap = 0; gap <= best.timeline().size() && hasTime(); gap++) {
      for (long seconds = TiltReductions.gapLength(best, gap); seconds > 0 && hasTime(); ) {
        Optional<TiltProblem> shorter = TiltReductions.seconds(best, gap, seconds).filter(fails);
        best = shorter.orElse(best);
        seconds = shorter.isPresent() ? seconds : seconds / 2;
      }
    }
    return best;
  }

  private boolean hasTime() {
    return watch.elapsed().compareTo(budget) < 0;
  }
}
