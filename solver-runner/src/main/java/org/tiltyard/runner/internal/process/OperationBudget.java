package org.tiltyard.runner.internal.process;

import com.google.common.math.LongMath;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.runner.internal.Fault;

/** The operations that one case may take, and how many it has. */
public final class OperationBudget {
  /**
   * A solver is let run this many times past its budget, so that it can be told how far over it
   * was.
   */
  private static final int OVERRUN = 50;

  /** Counting slows a solver, and time is only the backstop. */
  static final int TIME_FACTOR = 20;

  private final long limit;
  private long spent;
  private long most;

  public OperationBudget(long limit) {
    this.limit = limit;
  }

  void beginCase() {
    spent = 0;
  }

  long hardLimit() {
    return LongMath.saturatedMultiply(limit, OVERRUN);
  }

  void spend(long operations) throws Fault {
    spent += operations;
    most = Math.max(most, spent);
    if (spent > limit) {
      throw over(
          Figures.exact(spent) + " operations, " + Figures.threeDigits((double) spent / limit));
    }
  }

  Fault farOver() {
    return over("over " + OVERRUN);
  }

  private Fault over(String howFar) {
    return new Fault(
        Fault.Kind.OVER_BUDGET, howFar + " times the budget of " + Figures.exact(limit));
  }

  /** Says how near the costliest case came. */
  public String summary() {
    return "at most "
        + Figures.exact(most)
        + " operations, of "
        + Figures.exact(limit)
        + " allowed";
  }
}
