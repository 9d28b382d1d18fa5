package org.tiltyard.api;

import java.util.Optional;
import java.util.Set;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteRules;

/** A planner's work on one maze, ready to be asked for many routes. */
@FunctionalInterface
public interface PreparedRoutes {
  /** Returns what {@link RoutePlanner#plan} would for these values on the prepared maze. */
  Optional<Route> plan(Cell start, Set<Cell> goals, RouteRules rules);
}
