package org.tiltyard.api;

import java.util.Optional;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;

/**
 * Finds the cheapest tilts to a goal. Register an implementation by naming its class in {@code
 * META-INF/services/org.tiltyard.api.RoutePlanner}.
 *
 * <p>One instance is asked about many problems. Inherit {@code
 * org.tiltyard.contract.RoutePlannerContract} to test it.
 */
public interface RoutePlanner extends Solver {
  /** Returns any valid route of least cost, or none if no goal can be reached. */
  Optional<Route> plan(RouteProblem problem);

  /**
   * Returns whether {@link #plan} follows these rules. It is never asked under others. By default
   * it follows all.
   */
  default boolean supports(RouteRules rules) {
    return true;
  }

  /**
   * Does once the work that depends on the maze alone. Override this if there is any; by default
   * every question goes to {@link #plan}.
   */
  default PreparedRoutes prepare(Maze maze) {
    return (start, goals, rules) -> plan(new RouteProblem(maze, start, goals, rules));
  }
}
