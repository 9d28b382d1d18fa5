package org.tiltyard.runner.internal.problem;

import java.time.Duration;
import org.tiltyard.runner.internal.Counted;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.process.SolverIdentity;
import org.tiltyard.runner.internal.process.SolverProcesses;

/**
 * The one way to count a solver's call. Closing it ends its processes. Not thread-safe.
 *
 * @param processes those whose purpose is counting
 * @param backstop ends a call that takes its time in what is not counted, such as sleeping
 */
public record CallCounter(SolverProcesses processes, Duration backstop) implements AutoCloseable {
  public static final Duration USUAL_BACKSTOP = Duration.ofSeconds(20);

  public CallCounter(ResourceLimits limits, Duration backstop) {
    this(new SolverProcesses(limits, SolverProcesses.Purpose.COUNTING), backstop);
  }

  public CallCounter() {
    this(ResourceLimits.GENEROUS, USUAL_BACKSTOP);
  }

  /** Takes a problem as JSON and the most operations, and leaves the answer unchecked. */
  public Counted count(SolverIdentity solver, String json, long limit, Counted.Detail detail)
      throws Fault {
    return processes.beginCase(solver, backstop).count(json, limit, detail);
  }

  /** Does the same, but a wrong answer is a fault. */
  public Counted count(
      SolverIdentity solver, Question<?, ?> question, long limit, Counted.Detail detail)
      throws Fault {
    Counted counted = count(solver, question.json(), limit, detail);
    question.check(counted.answer(), processes.of(solver.program())).requireRight();
    return counted;
  }

  @Override
  public void close() {
    processes.close();
  }
}
