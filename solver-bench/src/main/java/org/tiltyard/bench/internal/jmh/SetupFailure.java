package org.tiltyard.bench.internal.jmh;

import java.util.function.Function;
import org.tiltyard.api.DeclinedException;

/** The solver is wrong, or declines the workload, and so it is not timed. */
public final class SetupFailure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Why the solver is not timed. */
  public enum Reason {
    WRONG_ANSWER,
    DECLINED,
    EXCEPTION,
    OUT_OF_MEMORY
  }

  private final Reason reason;

  SetupFailure(Reason reason, String message) {
    super(message);
    this.reason = reason;
  }

  /**
   * Returns the failure that a solver's exception amounts to. The failure copies the exception's
   * stack trace but does not keep the exception as its cause, because JMH sends the failure to a
   * JVM that lacks the plug-in's classes.
   */
  public static SetupFailure of(Throwable thrown) {
    if (thrown instanceof SetupFailure failure) {
      return failure;
    }
    if (thrown instanceof DeclinedException) {
      return new SetupFailure(Reason.DECLINED, "it declines these problems");
    }
    SetupFailure failure =
        new SetupFailure(
            thrown instanceof OutOfMemoryError ? Reason.OUT_OF_MEMORY : Reason.EXCEPTION,
            thrown.toString());
    failure.setStackTrace(thrown.getStackTrace());
    return failure;
  }

  /** Calls a solver, and turns an exception or a null answer into a {@code SetupFailure}. */
  static <P, A> A blameSolver(P problem, Function<P, A> solver) {
    A answer;
    try {
      answer = solver.apply(problem);
    } catch (RuntimeException | Error e) {
      throw of(e);
    }
    if (answer == null) {
      throw new SetupFailure(Reason.WRONG_ANSWER, "it answered null");
    }
    return answer;
  }

  public Reason reason() {
    return reason;
  }
}
