package org.tiltyard.runner.internal.protocol;

import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.Solver;
import org.tiltyard.runner.internal.ProblemPart;

/**
 * How one problem's questions and answers cross between the processes. An implementation holds both
 * ends: static methods for the parent, and {@link #read} for the child.
 */
public interface ProblemCodec extends ProblemPart {
  /**
   * A question that has been read, and is ready to be put to the solver.
   *
   * @param steps the solver's own estimate, or 0
   * @param answer asks the solver; its result goes back as {@link String#valueOf}
   */
  record Work(LongSupplier steps, Supplier<@Nullable Object> answer) {}

  Work read(Solver solver, String question);

  /**
   * Returns a tiny problem for a plain program to begin with, or none if no such program can solve
   * this problem.
   */
  default Optional<String> warmUp() {
    return Optional.empty();
  }
}
