package org.tiltyard.app.internal.route;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.tiltyard.api.Discovered;
import org.tiltyard.api.PreparedRoutes;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.app.internal.SolverFailure;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.reference.RouteOptimum;

/** Asks one planner, checks that its routes are valid, and blames it for what goes wrong. */
public final class CheckedPlanner {
  private final Discovered<RoutePlanner> planner;

  public CheckedPlanner(Discovered<RoutePlanner> planner) {
    this.planner = planner;
  }

  public Discovered<RoutePlanner> discovered() {
    return planner;
  }

  public String name() {
    return planner.name();
  }

  /** Plans, and notes what is expanded, in at most that many squares along a side. */
  public Exploration explore(RouteProblem problem, int maxSide) {
    Exploration search = new Exploration(name(), problem, maxSide);
    search.finish(checked(problem, () -> planner.solver().planObserved(problem, search::add)));
    return search;
  }

  public Optional<Route> plan(RouteProblem problem) {
    return checked(problem, () -> planner.solver().plan(problem));
  }

  /** Returns what plans many problems on that one maze. */
  public Function<RouteProblem, Optional<Route>> prepare(Maze maze) {
    PreparedRoutes prepared =
        SolverFailure.blaming(planner.name(), () -> planner.solver().prepare(maze));
    return problem ->
        checked(problem, () -> prepared.plan(problem.start(), problem.goals(), problem.rules()));
  }

  private Optional<Route> checked(RouteProblem problem, Supplier<Optional<Route>> call) {
    if (!supports(problem.rules())) {
      throw new InvalidProblemException(
          name()
              + " does not plan for "
              + problem.rules()
              + reasonToDecline(problem.rules())
              + "; choose other rules, or another --solver");
    }
    Optional<Route> route;
    try {
      route =
          SolverFailure.blaming(
              planner.name(),
              () ->
                  requireNonNull(
                      call.get(), "plan() returned null; for no route, return Optional.empty()"));
    } catch (OutOfMemoryError e) {
      // All that the search held is free again by now.
      throw new InvalidProblemException(
          "this "
              + problem.maze()
              + " is too large for "
              + name()
              + " under "
              + problem.rules()
              + ", in a heap of "
              + (Runtime.getRuntime().maxMemory() >> 20)
              + " MB; choose another --solver, or give Java more with TILTYARD_OPTS=-Xmx2g");
    }
    Optional<String> fault = route.flatMap(problem::faultIn);
    if (fault.isPresent()) {
      throw new SolverFailure(planner.name() + " gave an invalid plan: " + fault.get(), null);
    }
    return route;
  }

  public boolean isExact(RouteRules rules) {
    return SolverFailure.blaming(name(), () -> planner.solver().promisesLeastCost(rules));
  }

  /** Returns the planner's reason as the end of a sentence, or nothing. */
  public String reasonToDecline(RouteRules rules) {
    String reason =
        Strings.nullToEmpty(
            SolverFailure.blaming(name(), () -> planner.solver().reasonToDecline(rules)));
    return reason.isEmpty() ? "" : ", because " + reason;
  }

  public boolean supports(RouteRules rules) {
    return SolverFailure.blaming(planner.name(), () -> planner.solver().supports(rules));
  }

  /** For a problem with no route, says which looser rules would give one. */
  public NoRouteAdvice advise(RouteProblem problem) {
    return NoRouteAdvice.of(
        problem,
        looser -> supports(looser.rules()) ? plan(looser) : RouteOptimum.of(looser).route());
  }
}
