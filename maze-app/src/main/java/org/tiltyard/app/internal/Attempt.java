package org.tiltyard.app.internal;

import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.DeclinedException;
import org.tiltyard.api.Discovered;
import org.tiltyard.api.Solver;
import org.tiltyard.model.Limits;
import org.tiltyard.model.WorkLimitException;

/** What came of asking one solver about one problem. */
public sealed interface Attempt<A> {
  String solver();

  record Answered<A>(String solver, A answer, double seconds) implements Attempt<A> {}

  /** By its own estimate the solver would take too long. */
  record Refused<A>(String solver, long steps) implements Attempt<A> {
    public String reason() {
      return String.format(
              Locale.ROOT, "would take about %.0e steps, which is minutes or more", (double) steps)
          .replace("e+", "e");
    }
  }

  /** The solver reached a limit, or declines the problem. Neither makes it wrong. */
  record GaveUp<A>(String solver, String reason) implements Attempt<A> {}

  record Crashed<A>(String solver, String reason, @Nullable Throwable cause)
      implements Attempt<A> {}

  /** Asks again if the first call was short, since loading classes was then most of its time. */
  static <S extends Solver, A> Attempt<A> warmed(
      Discovered<S> found, Query<S, A> query, boolean force) {
    Attempt<A> first = of(found, query, force);
    if (first instanceof Answered<A> answered
        && answered.seconds() < 0.5
        && of(found, query, force) instanceof Answered<A> again) {
      return new Answered<>(answered.solver(), answered.answer(), again.seconds());
    }
    return first;
  }

  static <S extends Solver, A> Attempt<A> of(
      Discovered<S> found, Query<S, A> query, boolean force) {
    try {
      long steps = query.estimateSteps(found.solver());
      if (steps > Limits.MAX_STEPS && !force) {
        return new Refused<>(found.name(), steps);
      }
      long began = System.nanoTime();
      A answer = query.ask(found.solver());
      double seconds = (System.nanoTime() - began) / 1e9;
      Optional<String> flaw = answer == null ? Optional.of("answered null") : query.flawIn(answer);
      return flaw.isPresent()
          ? new Crashed<>(found.name(), flaw.get(), null)
          : new Answered<>(found.name(), answer, seconds);
    } catch (WorkLimitException e) {
      return new GaveUp<>(found.name(), "gave up: " + e.getMessage());
    } catch (DeclinedException e) {
      return new GaveUp<>(found.name(), "declines this problem, because " + e.getMessage());
    } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
      return new Crashed<>(found.name(), SolverFailure.describe(e), e);
    }
  }
}
