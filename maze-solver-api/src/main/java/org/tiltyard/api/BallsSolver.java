package org.tiltyard.api;

import java.util.OptionalLong;
import org.tiltyard.model.BallsOutcome;
import org.tiltyard.model.BallsProblem;
import org.tiltyard.model.WorkLimitException;

/**
 * Says where many balls are at the end time. Register an implementation by naming its class in
 * {@code META-INF/services/org.tiltyard.api.BallsSolver}.
 *
 * <p>One instance is asked about many problems. Inherit {@code
 * org.tiltyard.contract.BallsSolverContract} to test it.
 */
public interface BallsSolver extends Solver {
  /**
   * Returns the answer under the rules in {@link BallsProblem}.
   *
   * @throws WorkLimitException if the solver gives up its search for a cycle
   */
  BallsOutcome solve(BallsProblem problem);

  /** Does what {@link TiltSolver#estimateSteps} does, but leaves out any search for a cycle. */
  default OptionalLong estimateSteps(BallsProblem problem) {
    return OptionalLong.empty();
  }
}
