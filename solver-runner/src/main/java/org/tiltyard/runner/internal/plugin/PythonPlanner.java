package org.tiltyard.runner.internal.plugin;

import java.io.IOException;
import java.util.Optional;
import org.tiltyard.api.ExpansionListener;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.runner.internal.protocol.Expanded;
import org.tiltyard.runner.internal.protocol.RouteCodec;

/** Stands for a {@code plan_route}. */
public final class PythonPlanner extends PythonProxy implements RoutePlanner {
  /** For {@link java.util.ServiceLoader}. */
  public PythonPlanner() throws IOException {
    super(ProblemKind.ROUTE);
  }

  @Override
  public Optional<Route> plan(RouteProblem problem) {
    return ask(process -> RouteCodec.plan(process, problem));
  }

  /** The function says so only when it is asked, so it is asked a tiny problem. */
  @Override
  public boolean supports(RouteRules rules) {
    return ask(process -> RouteCodec.supports(process, rules));
  }

  @Override
  public boolean promisesLeastCost(RouteRules rules) {
    return ask(process -> RouteCodec.promisesLeastCost(process, rules));
  }

  @Override
  public Optional<Route> planObserved(RouteProblem problem, ExpansionListener listener) {
    return ask(
        process -> {
          Expanded expanded = RouteCodec.explore(process, ProblemJson.of(problem));
          expanded.replay(problem.maze(), listener);
          return RouteCodec.parse(expanded.answer(), problem);
        });
  }
}
