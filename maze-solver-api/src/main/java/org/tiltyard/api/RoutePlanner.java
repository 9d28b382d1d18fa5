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
   * Returns whether {@link #plan} follows these rules. The planner is never given a problem whose
   * rules it does not support. By default it supports all rules.
   */
  default boolean supports(RouteRules rules) {
    return true;
  }

  /**
   * Returns why the planner does not support these rules, as a clause to follow "because". The
   * default is the empty string, which gives no reason.
   */
  default String reasonToDecline(RouteRules rules) {
    return "";
  }

  /**
   * Returns whether the planner's routes under these rules have the least cost. The default is
   * true. A planner that returns false must still find a valid route whenever there is one.
   */
  default boolean promisesLeastCost(RouteRules rules) {
    return true;
  }

  /**
   * Call this from {@link #plan} for each state that is taken from the frontier to have its moves
   * tried. Tiltyard uses these calls to count the expanded states and to draw the search. With no
   * listener a call costs nothing.
   */
  default void reportExpanded(Cell cell) {
    Expansions.report(cell);
  }

  /** Plans, and tells the listener of each state that is reported as expanded, on this thread. */
  default Optional<Route> planObserved(RouteProblem problem, ExpansionListener listener) {
    return Expansions.observe(this, problem, listener);
  }

  /**
   * Does the work that depends on the maze alone, so that many questions about one maze can share
   * it. Override this if the planner has such work; by default every question goes to {@link
   * #plan}.
   */
  default PreparedRoutes prepare(Maze maze) {
    return (start, goals, rules) -> plan(new RouteProblem(maze, start, goals, rules));
  }
}
