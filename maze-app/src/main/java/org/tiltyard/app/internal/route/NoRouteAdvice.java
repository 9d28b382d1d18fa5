package org.tiltyard.app.internal.route;

import java.util.Optional;
import java.util.function.Function;
import org.tiltyard.model.MazeSearch;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;

/** Which looser rules would give a route, for a problem that has none. */
public enum NoRouteAdvice {
  NOTHING_HELPS("walls part the start from the goal, so neither STEER nor PASS would find one"),
  STEER("STEER would find one"),
  STEER_OR_PASS("PASS would find one, and so would STEER"),
  STEER_BUT_NOT_PASS("STEER would find one, but PASS would not");

  private final String sentence;

  NoRouteAdvice(String sentence) {
    this.sentence = sentence;
  }

  /** Takes a planner with which to try the looser rules. */
  public static NoRouteAdvice of(
      RouteProblem problem, Function<RouteProblem, Optional<Route>> planner) {
    MazeSearch search = new MazeSearch(problem.maze());
    search.spread(problem.start());
    if (problem.goals().stream().allMatch(goal -> search.distanceTo(goal).isEmpty())) {
      return NOTHING_HELPS;
    }
    if (problem.rules().catches()) {
      return STEER;
    }
    return planner.apply(problem.under(RouteRules.USUAL)).isPresent()
        ? STEER_OR_PASS
        : STEER_BUT_NOT_PASS;
  }

  /** Takes what the command or the page calls the two looser rules. */
  public String inWords(String steer, String pass) {
    return sentence.replace("STEER", steer).replace("PASS", pass);
  }
}
