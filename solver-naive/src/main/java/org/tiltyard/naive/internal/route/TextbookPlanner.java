package org.tiltyard.naive.internal.route;

import java.util.Optional;
import org.tiltyard.api.ExpansionListener;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;

/** What the textbook planners share: each planner is one search over a {@link StateSpace}. */
public abstract class TextbookPlanner implements RoutePlanner {
  TextbookPlanner() {}

  abstract Optional<Route> search(StateSpace space);

  @Override
  public final Optional<Route> plan(RouteProblem problem) {
    return search(new StateSpace(asSearched(problem), null));
  }

  @Override
  public final Optional<Route> planObserved(RouteProblem problem, ExpansionListener listener) {
    return search(new StateSpace(asSearched(problem), listener));
  }

  /**
   * A search that ignores costs needs only the cell as its state, so it runs under the rules for
   * fewest cells. The axis in a state serves only to count tilts, and would double the states.
   */
  private RouteProblem asSearched(RouteProblem problem) {
    RouteRules rules = problem.rules();
    return promisesLeastCost(rules)
        ? problem
        : problem.under(new RouteRules(rules.moves(), rules.arrive(), RouteRules.Minimize.CELLS));
  }
}
