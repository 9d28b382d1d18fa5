package org.tiltyard.web.internal.playground.route;

import java.util.Optional;
import java.util.function.Supplier;
import org.tiltyard.app.internal.route.Exploration;
import org.tiltyard.app.internal.route.PlanText;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.reference.PlanCheck;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.protocol.Expanded;
import org.tiltyard.runner.internal.protocol.RouteCodec;
import org.tiltyard.web.internal.playground.Form;
import org.tiltyard.web.internal.playground.SolverQueue;

/** The routes on which one chosen planner answers, in the child process. */
final class PlannerRoutes {
  /** The most squares along a side of a picture of a search. */
  private static final int MAX_SIDE = 150;

  private PlannerRoutes() {}

  static Supplier<JsonLine> solve(Form form, RouteProblem problem, SolverQueue solvers) {
    PlanCheck check = PlanCheck.of(problem);
    String json = ProblemJson.of(problem);
    return solvers.askAndCount(
        form,
        json,
        solver -> {
          SolverProcess.Timed reply = solver.time(json);
          return judged(check, reply.answer()).with("seconds", reply.seconds());
        });
  }

  static Supplier<JsonLine> explore(Form form, RouteProblem problem, SolverQueue solvers) {
    PlanCheck check = PlanCheck.of(problem);
    return solvers.ask(
        form,
        solver -> {
          Expanded expanded = RouteCodec.explore(solver, ProblemJson.of(problem));
          Exploration search = new Exploration(form.text("solver"), problem, MAX_SIDE);
          expanded.replay(problem.maze(), search::add);
          search.finish(
              RouteCodec.parse(expanded.answer(), problem)
                  .filter(route -> problem.faultIn(route).isEmpty()));
          JsonLine reply =
              judged(check, expanded.answer())
                  .with("scale", search.scale())
                  .with("order", search.order())
                  .with("corners", search.corners());
          search.expanded().ifPresent(count -> reply.with("expanded", count));
          return reply;
        });
  }

  private static JsonLine judged(PlanCheck check, String answer) throws Fault {
    Optional<Route> route = RouteCodec.parse(answer, check.problem());
    boolean isExact = RouteCodec.isExact(answer);
    Optional<String> mistake = check.mistakeIn(route, isExact);
    return new JsonLine()
        .with("answer", mistake.or(() -> route.map(PlanText::summary)).orElse("no route"))
        .with("right", mistake.isEmpty())
        .with("exact", isExact)
        .with("cost_ratio", check.costRatio(route));
  }
}
