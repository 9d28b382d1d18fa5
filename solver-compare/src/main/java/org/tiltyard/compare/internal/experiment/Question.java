package org.tiltyard.compare.internal.experiment;

import java.util.OptionalLong;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.process.SolverProcess;

/** One problem of a workload, for a solver in another process. */
public interface Question {
  /** Returns the problem as it is sent. */
  String json();

  /**
   * Returns the answer's cost over the best one's, which is 1 where there is no cost.
   *
   * @throws Fault if it is wrong, or declines the problem
   */
  double check(String answer) throws Fault;

  /** Returns how many states the solver says that it expands, if it says. */
  default OptionalLong expanded(SolverProcess process) throws Fault {
    return OptionalLong.empty();
  }
}
