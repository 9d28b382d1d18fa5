package org.tiltyard.reference;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;

/**
 * Checks an answer to LeetCode's 490 (can the ball stop there?), 505 (after how many cells?) or 499
 * (which letters, the first in the alphabet among the shortest?). The answer comes as a line such
 * as {@code leetcode 505 12}.
 *
 * @hidden because it serves only the tools
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public final class LeetCodeCheck {
  private static final String MARK = "leetcode ";

  private record Visit(int cells, String letters, Cell ball) {}

  private LeetCodeCheck() {}

  public static boolean isAnswer(String line) {
    return line.matches("(?s)" + MARK + "(?:490|499|505) .*");
  }

  /** Takes a cheapest route of the problem, or none if there is none. */
  public static Optional<String> mistakeIn(
      String line, RouteProblem problem, Optional<Route> best) {
    List<String> words = Splitter.on(' ').limit(3).splitToList(line);
    String given = words.get(2);
    String right =
        switch (words.get(1)) {
          case "490" -> String.valueOf(best.isPresent());
          case "505" -> String.valueOf(best.map(Route::cells).orElse(-1));
          default -> firstLetters(problem);
        };
    return given.equals(right)
        ? Optional.empty()
        : Optional.of(
            "it answered "
                + (given.isEmpty() ? "nothing" : Ascii.truncate(given, 100, "..."))
                + ", not "
                + Ascii.truncate(right, 100, "..."));
  }

  private static String firstLetters(RouteProblem problem) {
    Queue<Visit> frontier =
        new PriorityQueue<>(Comparator.comparingInt(Visit::cells).thenComparing(Visit::letters));
    Set<Cell> done = new HashSet<>();
    frontier.add(new Visit(0, "", problem.start()));
    while (!frontier.isEmpty()) {
      Visit visit = frontier.remove();
      if (problem.goals().contains(visit.ball)) {
        return visit.letters;
      }
      if (done.add(visit.ball)) {
        for (Direction way : Direction.values()) {
          Cell rest = problem.roll(visit.ball, way);
          frontier.add(
              new Visit(
                  visit.cells + visit.ball.distanceTo(rest),
                  visit.letters + Ascii.toLowerCase(way.name().charAt(0)),
                  rest));
        }
      }
    }
    return "impossible";
  }
}
