package org.tiltyard.judge.internal;

import com.google.common.base.Stopwatch;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * Makes a failing problem smaller while it keeps failing. Each kind of cut is tried in large pieces
 * first and then in ever smaller ones, as in delta debugging, until none helps or time is up.
 */
public final class Shrinker<P> {
  /**
   * Takes {@code size} things out of a problem, from number {@code first} on, if that is possible.
   */
  public interface Cut<P> {
    Optional<P> apply(P problem, int first, int size);
  }

  private final Predicate<P> fails;
  private final Duration budget;
  private final Stopwatch watch = Stopwatch.createStarted();
  private P best;

  private Shrinker(P failing, Predicate<P> fails, Duration budget) {
    best = failing;
    this.fails = fails;
    this.budget = budget;
  }

  @CanIgnoreReturnValue
  public static <P> P shrink(Suite<P, ?> suite, P failing, Predicate<P> fails, Duration budget) {
    Shrinker<P> shrinker = new Shrinker<>(failing, fails, budget);
    for (P before = null; !shrinker.best.equals(before) && shrinker.hasTime(); ) {
      before = shrinker.best;
      suite.reduce(shrinker);
    }
    return shrinker.best;
  }

  /** Returns the smallest failing problem so far. */
  public P best() {
    return best;
  }

  /** Takes out as many as it can of the things that {@code count} counts. */
  public void cutPieces(ToIntFunction<P> count, Cut<P> cut) {
    for (int size = count.applyAsInt(best); size > 0; size = size == 1 ? 0 : (size + 1) / 2) {
      for (int first = 0; first < count.applyAsInt(best) && hasTime(); ) {
        first +=
            adopts(cut.apply(best, first, Math.min(size, count.applyAsInt(best) - first)))
                ? 0
                : size;
      }
    }
  }

  /**
   * Takes out as many as it can of the things in one of a problem's lists, but keeps {@code least}.
   */
  public <T> void cutList(Function<P, List<T>> listOf, int least, BiFunction<P, List<T>, P> with) {
    cutPieces(
        problem -> listOf.apply(problem).size(),
        (problem, first, size) -> {
          List<T> rest = new ArrayList<>(listOf.apply(problem));
          rest.subList(first, first + size).clear();
          return rest.size() < least ? Optional.empty() : Optional.of(with.apply(problem, rest));
        });
  }

  /** Takes as much as it can off a number, of which {@code most} is all there is. */
  public void lower(long most, LongFunction<Optional<P>> lessBy) {
    for (long amount = most; amount > 0 && hasTime(); ) {
      amount = adopts(lessBy.apply(amount)) ? amount : amount / 2;
    }
  }

  private boolean adopts(Optional<P> smaller) {
    Optional<P> failing = smaller.filter(problem -> !problem.equals(best)).filter(fails);
    best = failing.orElse(best);
    return failing.isPresent();
  }

  private boolean hasTime() {
    return watch.elapsed().compareTo(budget) < 0;
  }
}
