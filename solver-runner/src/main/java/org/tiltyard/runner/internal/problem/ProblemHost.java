package org.tiltyard.runner.internal.problem;

import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solver;
import org.tiltyard.api.internal.function.PlainFunction;

/** Puts one problem's questions to a Java solver. It runs in the child, which has no reference. */
public interface ProblemHost extends ProblemPart {
  /**
   * A question that has been read, and is ready to be put to the solver.
   *
   * @param steps the solver's own estimate, or 0
   * @param calls readies one call of the solver. The call's result goes back as {@link
   *     String#valueOf}, after any timing.
   */
  record Work(LongSupplier steps, Supplier<Supplier<@Nullable Object>> calls) {
    public static Work of(LongSupplier steps, Supplier<@Nullable Object> call) {
      return new Work(steps, () -> call);
    }

    /** A plain function gets new arguments for each call, and its answer is read after the call. */
    public static <P> Work of(PlainFunction<P> function, P problem, String prefix) {
      return new Work(
          () -> 0,
          () -> {
            Supplier<@Nullable Object> call = function.ready(problem);
            return () -> new Returned(function, call.get(), prefix);
          });
    }
  }

  /** What a plain function returned. */
  record Returned(PlainFunction<?> function, @Nullable Object value, String prefix) {
    @Override
    public String toString() {
      return prefix + function.lineOf(value);
    }
  }

  static ProblemHost of(ProblemKind<?> problem) {
    return ProblemPart.require(ProblemHost.class, problem, "run in a process of their own");
  }

  Work read(Solver solver, String question);
}
