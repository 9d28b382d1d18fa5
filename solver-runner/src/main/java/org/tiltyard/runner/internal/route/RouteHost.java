package org.tiltyard.runner.internal.route;

import com.google.common.base.Strings;
import java.util.Optional;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.api.Solver;
import org.tiltyard.api.internal.function.LeetCodeFunction;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.RouteJson;
import org.tiltyard.io.TextInput;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.runner.internal.problem.ProblemHost;
import org.tiltyard.runner.internal.process.HostMessages;

/** Puts route problems to a Java planner. */
public final class RouteHost implements ProblemHost {
  @Override
  public ProblemKind<?> kind() {
    return ProblemKind.ROUTE;
  }

  @Override
  public Work read(Solver solver, String question) {
    RoutePlanner planner = (RoutePlanner) solver;
    boolean explores = question.startsWith(Expanded.REQUEST);
    RouteProblem problem =
        new MazeFileReader(
                TextInput.of("the judge", explores ? HostMessages.argumentOf(question) : question))
            .first()
            .toRoute();
    if (!planner.supports(problem.rules())) {
      String reason = Strings.nullToEmpty(planner.reasonToDecline(problem.rules()));
      RouteJson.Answer declining =
          new RouteJson.Answer(Optional.empty(), true, Optional.of(reason));
      return Work.of(() -> 0, () -> (explores ? "0  " : "") + declining);
    }
    if (planner instanceof LeetCodeFunction function) {
      return Work.of(function, problem, explores ? "0  " : "");
    }
    boolean isExact = planner.promisesLeastCost(problem.rules());
    return Work.of(
        () -> 0,
        explores
            ? () -> Expanded.search(planner, problem, route -> new RouteJson.Answer(route, isExact))
            : () -> new RouteJson.Answer(planner.plan(problem), isExact));
  }
}
