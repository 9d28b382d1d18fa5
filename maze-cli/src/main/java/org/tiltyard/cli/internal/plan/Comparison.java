package org.tiltyard.cli.internal.plan;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import org.tiltyard.app.internal.route.CheckedPlanner;
import org.tiltyard.cli.internal.options.CallCost;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.reference.PlanCheck;

/** Puts problems to several planners, and prints them side by side. */
final class Comparison {
  /** Counts a planner's operations on a problem, if that is asked for. */
  interface Counting {
    Optional<CallCost> of(CheckedPlanner planner, RouteProblem problem);
  }

  private final Terminal terminal;
  private final List<CheckedPlanner> planners;
  private final Counting counting;
  private final boolean json;
  private boolean hasWrongPlanner;

  Comparison(Terminal terminal, List<CheckedPlanner> planners, Counting counting, boolean json) {
    this.terminal = terminal;
    this.planners = planners;
    this.counting = counting;
    this.json = json;
  }

  List<CheckedPlanner> planners() {
    return planners;
  }

  void print(RouteProblem problem) {
    print(List.of(problem), false);
  }

  /** People get the sums, and programs a line for each problem. */
  void printAll(List<RouteProblem> problems) {
    if (json) {
      problems.forEach(this::print);
    } else {
      print(problems, true);
    }
  }

  private void print(List<RouteProblem> problems, boolean isSum) {
    List<PlannerScore> scores =
        planners.stream().map(planner -> new PlannerScore(planner.name())).toList();
    for (RouteProblem problem : problems) {
      PlanCheck check = PlanCheck.of(problem);
      for (int at = 0; at < planners.size(); at++) {
        CheckedPlanner planner = planners.get(at);
        if (planner.supports(problem.rules())) {
          scores
              .get(at)
              .add(
                  planner.explore(problem, 1),
                  check,
                  planner.isExact(problem.rules()),
                  counting.of(planner, problem));
        } else {
          scores.get(at).decline("declines these rules" + planner.reasonToDecline(problem.rules()));
        }
      }
    }
    hasWrongPlanner |= scores.stream().anyMatch(PlannerScore::isWrong);
    terminal.print(
        json
            ? List.of(
                new JsonLine()
                    .with("solvers", Lists.transform(scores, PlannerScore::toJson))
                    .toString())
            : PlannerScore.table(scores, isSum));
  }

  boolean hasWrongPlanner() {
    return hasWrongPlanner;
  }
}
