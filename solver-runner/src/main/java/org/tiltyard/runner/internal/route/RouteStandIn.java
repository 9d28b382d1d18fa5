package org.tiltyard.runner.internal.route;

import java.util.Optional;
import org.tiltyard.api.ExpansionListener;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.reference.LeetCodeCheck;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.problem.StandIn;
import org.tiltyard.runner.internal.process.SolverIdentity;
import org.tiltyard.runner.internal.process.SolverProcesses;

/** Stands in for a planner in another language, or for a function of LeetCode's. */
final class RouteStandIn extends StandIn implements RoutePlanner {
  private boolean hasExplained;

  RouteStandIn(SolverIdentity solver, SolverProcesses processes) {
    super(solver, processes);
  }

  private Optional<Route> routeIn(String line, RouteProblem problem) throws Fault {
    Optional<Route> route =
        RouteType.INSTANCE.readAnswer(line, problem, solver.program().hosted()).route();
    if (LeetCodeCheck.isAnswer(line) && !hasExplained) {
      hasExplained = true;
      System.err.println(
          "tiltyard: note: "
              + name()
              + " gives LeetCode's answer. That is checked, and the route shown is the"
              + " reference's");
    }
    return route;
  }

  @Override
  public Optional<Route> plan(RouteProblem problem) {
    return ask(process -> routeIn(process.solve(ProblemJson.of(problem)), problem));
  }

  /** The planner says so only when it is asked, so it is asked a tiny problem. */
  @Override
  public boolean supports(RouteRules rules) {
    return refusalOf(rules).isEmpty();
  }

  @Override
  public String reasonToDecline(RouteRules rules) {
    return refusalOf(rules)
        .filter(text -> text.contains(BECAUSE))
        .map(StandIn::reasonIn)
        .orElse("");
  }

  private Optional<String> refusalOf(RouteRules rules) {
    return ask(
        process -> {
          try {
            RouteType.INSTANCE.ask(process, RouteType.tinyUnder(rules));
            return Optional.empty();
          } catch (Fault fault) {
            return Optional.of(fault.explanation()).filter(text -> fault.verdict() == Verdict.NA);
          }
        });
  }

  @Override
  public boolean promisesLeastCost(RouteRules rules) {
    return !supports(rules)
        || ask(process -> RouteType.INSTANCE.ask(process, RouteType.tinyUnder(rules))).isExact();
  }

  @Override
  public Optional<Route> planObserved(RouteProblem problem, ExpansionListener listener) {

    return ask(
        process -> {
          Expanded expanded = Expanded.ask(process, ProblemJson.of(problem));
          expanded.replay(problem.maze(), listener);
          return routeIn(expanded.answer(), problem);
        });
  }
}
