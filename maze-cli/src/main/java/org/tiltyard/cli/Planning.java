package org.tiltyard.cli;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.tiltyard.api.Discovered;
import org.tiltyard.api.PreparedRoutes;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.model.Maze;
import org.tiltyard.model.MazeSearch;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.reference.RouteOptimum;

/** Asks one planner, checks that its routes are valid, and blames it for what goes wrong. */
final class Planning {
  private final Discovered<RoutePlanner> planner;

  Planning(Discovered<RoutePlanner> planner) {
    this.planner = planner;
  }

  Optional<Route> plan(RouteProblem problem) {
    return checked(problem, () -> planner.solver().plan(problem));
  }

  /** Returns what plans many problems on that one maze. */
  Function<RouteProblem, Optional<Route>> prepare(Maze maze) {
    PreparedRoutes prepared =
        CommandFailure.blaming(planner.name(), () -> planner.solver().prepare(maze));
    return problem ->
        checked(problem, () -> prepared.plan(problem.start(), problem.goals(), problem.rules()));
  }

  private Optional<Route> checked(RouteProblem problem, Supplier<Optional<Route>> call) {
    if (!supports(problem.rules())) {
      throw CommandFailure.badInput(
          planner.name()
              + " does not plan for "
              + problem.rules()
              + "; choose other rules, or another --solver");
    }
    Optional<Route> route =
        CommandFailure.blaming(
            planner.name(),
            () ->
                requireNonNull(
                    call.get(), "plan() returned null; for no route, return Optional.empty()"));
    Optional<String> fault = route.flatMap(problem::faultIn);
    if (fault.isPresent()) {
      throw CommandFailure.wrongSolver(
          planner.name() + " gave an invalid plan: " + fault.get(), null);
    }
    return route;
  }

  private boolean supports(RouteRules rules) {
    return CommandFailure.blaming(planner.name(), () -> planner.solver().supports(rules));
  }

  /** For a problem with no route, says which looser rules would give one. */
  String remedy(RouteProblem problem) {
    MazeSearch search = new MazeSearch(problem.maze());
    search.spread(problem.start());
    if (problem.goals().stream().allMatch(goal -> search.distanceTo(goal).isEmpty())) {
      return "walls part the start from the goal, so neither --moves steer nor --arrive pass would"
          + " find one";
    }
    if (problem.rules().catches()) {
      return "--moves steer would find one";
    }
    RouteProblem passing = problem.under(RouteRules.USUAL);
    boolean passes =
        (supports(passing.rules()) ? plan(passing) : RouteOptimum.of(passing).route()).isPresent();
    return passes
        ? "--arrive pass would find one, and so would --moves steer"
        : "--moves steer would find one, but --arrive pass would not";
  }
}
