package org.tiltyard.judge.internal.route;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import org.tiltyard.io.RouteJson;
import org.tiltyard.io.internal.picture.TextDrawing;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.runner.internal.problem.Reply;

/** Shows a wrong plan: the maze, a best route, and the planner's. */
final class WrongRouteText {
  private static final int MAX_ROWS = 40;
  private static final int MAX_COLUMNS = 96;

  private WrongRouteText() {}

  static List<String> of(Reply<RouteProblem, RouteJson.Answer> wrong, Optional<String> mistake) {
    RouteProblem problem = wrong.question().problem();
    List<String> lines =
        Lists.newArrayList(
            "The smallest wrong case found: from "
                + problem.start()
                + " to "
                + Iterables.limit(problem.goals(), 10).toString().replaceAll("^\\[|]$", "")
                + " ("
                + problem.rules()
                + ")",
            "");
    if (problem.maze().rows() <= MAX_ROWS && problem.maze().cols() <= MAX_COLUMNS) {
      TextDrawing drawing = new TextDrawing(problem.maze());
      problem.goals().forEach(goal -> drawing.mark(goal, 'G'));
      drawing.mark(problem.start(), 'S');
      drawing.wholeLines().forEach(line -> lines.add("  " + line));
    } else {
      lines.add("  (a " + problem.maze() + ")");
    }
    lines.addAll(
        List.of(
            "",
            "  a best answer: "
                + wrong.question().right().route().map(Route::toString).orElse("no route")));
    wrong
        .answer()
        .ifPresent(
            answer ->
                lines.add(
                    "  its answer:    " + answer.route().map(Route::toString).orElse("no route")));
    lines.add("  " + wrong.mistake());
    mistake.ifPresent(
        known ->
            lines.addAll(
                List.of(
                    "",
                    "A well-known mistake fails the same cases: "
                        + known
                        + (known.endsWith("?") ? "" : "."))));
    return lines;
  }
}
