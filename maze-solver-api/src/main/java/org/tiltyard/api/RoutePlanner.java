package org.tiltyard.api;

import java.util.Optional;
import org.tiltyard.model.Cell;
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
   * Returns why it does not support these rules, as a clause to follow "because", or else nothing.
   */
  default String reasonToDecline(RouteRules rules) {
    return "";
  }

  /**
   * Returns whether its routes under these rules have the least cost. By default they do. If not,
   * it must still find a valid route whenever there is one.
   */
  default boolean promisesLeastCost(RouteRules rules) {
    return true;
  }

  /**
   * Call this from {@link #plan} for each state that is taken from the frontier to have its moves
   * tried. That gives the planner its count of expanded states, and its pictures. With no listener
   * it costs nothing.
   */
  default void reportExpanded(Cell cell) {
    Expansions.report(cell);
  }

  /** Plans, and tells the listener of each state that is reported as expanded, on this thread. */
  default Optional<Route> planObserved(RouteProblem problem, ExpansionListener listener) {
    return Expansions.observe(this, problem, listener);
  }

  /**
   * Does once the work that depends on the maze alone. Override this if there is any; by default
   * every question goes to {@link #plan}.
   */
  default PreparedRoutes prepare(Maze maze) {
    return (start, goals, rules) -> plan(new RouteProblem(maze, start, goals, rules));
  }
}
