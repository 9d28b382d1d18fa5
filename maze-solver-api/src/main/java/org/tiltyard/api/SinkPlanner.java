package org.tiltyard.api;

import org.tiltyard.model.SinkAnswer;
import org.tiltyard.model.SinkProblem;
import org.tiltyard.model.WorkLimitException;

/**
 * Finds the fewest tilts that sink every ball and no blocker. Register an implementation by naming
 * its class in {@code META-INF/services/org.tiltyard.api.SinkPlanner}.
 *
 * <p>One instance is asked about many problems. Inherit {@code
 * org.tiltyard.contract.SinkPlannerContract} to test it.
 */
public interface SinkPlanner extends Solver {
  /**
   * Returns any plan with the fewest tilts, or says that there is none.
   *
   * @throws WorkLimitException if the planner gives up before it knows
   */
  SinkAnswer plan(SinkProblem problem);
}
