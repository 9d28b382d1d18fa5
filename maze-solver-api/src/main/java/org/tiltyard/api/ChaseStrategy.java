package org.tiltyard.api;

import org.tiltyard.model.ChaseProblem;

/**
 * Steers the pony. Register an implementation by naming its class in {@code
 * META-INF/services/org.tiltyard.api.ChaseStrategy}.
 */
public interface ChaseStrategy extends Solver {
  /** Returns a player for one new game. */
  ChasePlayer start(ChaseProblem problem);

  /**
   * Does the work that does not depend on where the pony and Domokun start, so that many games can
   * share it. Override this if the strategy has such work; by default each player comes from {@link
   * #start}.
   */
  default PreparedChase prepare(ChaseProblem problem) {
    return (pony, domokun) -> start(problem.startingAt(pony, domokun));
  }
}
