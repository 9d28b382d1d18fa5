package org.tiltyard.web.internal.playground.route;

import java.util.function.Supplier;
import org.tiltyard.app.internal.route.Exploration;
import org.tiltyard.app.internal.route.PlanText;
import org.tiltyard.io.RouteJson;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.runner.internal.problem.Question;
import org.tiltyard.runner.internal.problem.Reply;
import org.tiltyard.runner.internal.route.Expanded;
import org.tiltyard.runner.internal.route.RouteType;
import org.tiltyard.web.internal.playground.Form;
import org.tiltyard.web.internal.playground.SolverQueue;

/** The routes on which one chosen planner answers, in the child process. */
final class PlannerRoutes {
  /** The most squares along a side of a picture of a search. */
  private static final int MAX_SIDE = 150;

  private PlannerRoutes() {}

  static Supplier<JsonLine> explore(Form form, RouteProblem problem, SolverQueue solvers) {
    Question<RouteProblem, RouteJson.Answer> question = RouteType.INSTANCE.question(problem);
    return solvers.ask(
        form,
        solver -> {
          Expanded expanded = Expanded.ask(solver, question.json());
          Reply<RouteProblem, RouteJson.Answer> checked = question.check(expanded.answer(), solver);
          Exploration search = new Exploration(form.text("solver"), problem, MAX_SIDE);
          expanded.replay(problem.maze(), search::add);
          search.finish(
              checked
                  .answer()
                  .flatMap(RouteJson.Answer::route)
                  .filter(route -> problem.faultIn(route).isEmpty()));
          JsonLine reply =
              toJson(checked)
                  .with("scale", search.scale())
                  .with("order", search.order())
                  .with("corners", search.corners());
          search.expanded().ifPresent(count -> reply.with("expanded", count));
          return reply;
        });
  }

  static JsonLine toJson(Reply<RouteProblem, RouteJson.Answer> reply) {
    return SolverQueue.verdict(
            reply, answer -> answer.route().map(PlanText::summary).orElse("no route"))
        .with("exact", reply.answer().map(RouteJson.Answer::isExact).orElse(true))
        .with("cost_ratio", reply.costRatio());
  }
}
