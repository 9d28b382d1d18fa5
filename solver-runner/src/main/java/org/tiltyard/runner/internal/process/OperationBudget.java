package org.tiltyard.runner.internal.process;

import com.google.common.math.LongMath;
import java.util.List;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.runner.internal.Counted;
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
  private List<Counted.Site> setUp = List.of();

  public OperationBudget(long limit) {
    this.limit = limit;
  }

  void beginCase() {
    spent = 0;
    setUp = List.of();
  }

  void credit(Counted call) {
    spent -= call.operations();
    setUp = call.sites();
  }

  long hardLimit() {
    return LongMath.saturatedMultiply(limit, OVERRUN);
  }

  void spend(Counted call) throws Fault {
    spent += call.operations();
    most = Math.max(most, spent);
    if (spent > limit) {
      throw over(
          Figures.exact(spent) + " operations, " + Figures.threeDigits((double) spent / limit),
          Counted.blame(call.sites(), setUp));
    }
  }

  /** Takes the fault of a call that was stopped at the {@link #hardLimit}. */
  Fault farOver(Fault stopped) {
    return over("over " + OVERRUN, stopped.detail().replaceFirst("^\\S+ operations", ""));
  }

  private Fault over(String howFar, String where) {
    return new Fault(
        Fault.Kind.OVER_BUDGET, howFar + " times the budget of " + Figures.exact(limit) + where);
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
