package org.tiltyard.reference;

import java.util.Optional;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;

/**
 * Holds a planner's answer against the optimum. One that is not exact need only be valid, and find
 * a route if there is one.
 *
 * @hidden because it serves only the tools
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public record PlanCheck(RouteProblem problem, RouteOptimum optimum) {
  public static PlanCheck of(RouteProblem problem) {
    return new PlanCheck(problem, RouteOptimum.of(problem));
  }

  public Optional<String> mistakeIn(Optional<Route> answer, boolean isExact) {
    return isExact || answer.isEmpty() || problem.faultIn(answer.get()).isPresent()
        ? optimum.mistakeIn(answer)
        : Optional.empty();
  }

  public int bestCost() {
    return optimum.route().map(problem.rules()::costOf).orElse(0);
  }

  /** Returns a valid answer's cost over the least, which is 1 where there is nothing to pay. */
  public double costRatio(Optional<Route> answer) {
    return answer.isEmpty() || bestCost() == 0
        ? 1
        : (double) problem.rules().costOf(answer.get()) / bestCost();
  }
}
