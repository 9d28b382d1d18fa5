package org.tiltyard.app.internal.tilt;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.Discovered;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.app.internal.SolverFailure;
import org.tiltyard.model.Cell;
import org.tiltyard.model.TiltProblem;

/** What came of asking one solver about one problem. */
public sealed interface Attempt {
  /** A solver takes about a minute for this many steps. */
  long MAX_STEPS = 60_000_000_000L;

  String solver();

  record Answered(String solver, Cell position, double seconds) implements Attempt {}

  /** By its own estimate the solver would take too long. */
  record Refused(String solver, long steps) implements Attempt {
    public String reason() {
      return String.format(
              Locale.ROOT, "would take about %.0e steps, which is minutes or more", (double) steps)
          .replace("e+", "e");
    }
  }

  record Crashed(String solver, String reason, @Nullable Throwable cause) implements Attempt {}

  /** Asks again if the first call was short, since loading classes was then most of its time. */
  static Attempt warmed(Discovered<TiltSolver> found, TiltProblem problem, boolean force) {
    Attempt first = of(found, problem, force);
    if (first instanceof Answered answer
        && answer.seconds() < 0.5
        && of(found, problem, force) instanceof Answered again) {
      return new Answered(answer.solver(), answer.position(), again.seconds());
    }
    return first;
  }

  static Attempt of(Discovered<TiltSolver> found, TiltProblem problem, boolean force) {
    try {
      long steps = found.solver().estimateSteps(problem).orElse(0);
      if (steps > MAX_STEPS && !force) {
        return new Refused(found.name(), steps);
      }
      long began = System.nanoTime();
      Cell position = found.solver().solve(problem);
      double seconds = (System.nanoTime() - began) / 1e9;
      if (position == null || !problem.maze().isOpen(position)) {
        return new Crashed(found.name(), "answered " + position + ", which is no open cell", null);
      }
      return new Answered(found.name(), position, seconds);
    } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
      return new Crashed(found.name(), SolverFailure.describe(e), e);
    }
  }
}
