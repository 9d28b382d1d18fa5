package org.tiltyard.app.internal;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.DeclinedException;
import org.tiltyard.model.InvalidProblemException;

/** A solver that runs in this process crashed, or gave an answer that cannot be right. */
public final class SolverFailure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public SolverFailure(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  /** Calls a solver, and blames it for what goes wrong. */
  public static <T> T blaming(String solver, Supplier<T> call) {
    try {
      return call.get();
    } catch (DeclinedException e) {
      throw new InvalidProblemException(
          solver
              + " declines this problem, because "
              + e.getMessage()
              + "; choose another --solver");
    } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
      throw new SolverFailure(solver + " " + describe(e), e);
    }
  }

  /** Says what a solver threw, and where. */
  public static String describe(Throwable thrown) {
    StackTraceElement[] frames = thrown.getStackTrace();
    return "threw " + thrown + (frames.length > 0 ? " at " + frames[0] : "");
  }
}
