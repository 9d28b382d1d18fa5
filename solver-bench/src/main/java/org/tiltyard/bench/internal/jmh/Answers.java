package org.tiltyard.bench.internal.jmh;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.api.internal.function.LeetCodeFunction;
import org.tiltyard.bench.internal.workload.Problems;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.reference.LeetCodeCheck;
import org.tiltyard.reference.PlanCheck;
import org.tiltyard.reference.RouteOptimum;
import org.tiltyard.reference.Trajectory;

/**
 * Checks a solver's answers against the reference, since a fast wrong answer is worth nothing. A
 * slow solver is checked on the first few problems, and is then timed on only those problems.
 */
final class Answers {
  /** A workload's timelines all cost about the same, so a few of them are a fair sample. */
  private static final Duration TILT_BUDGET = Duration.ofMillis(250);

  /**
   * Route puzzles differ more in cost, so this budget is meant to let every planner solve them all.
   */
  private static final Duration ROUTE_BUDGET = Duration.ofSeconds(3);

  private Answers() {}

  /** Returns the problems that were checked, or throws {@link SetupFailure}. */
  static Rotation<TiltProblem> checkTilts(
      Problems<TiltProblem> problems, Function<TiltProblem, Cell> solver) {
    return check(
        problems,
        solver,
        TILT_BUDGET,
        (problem, answer) ->
            Optional.of(Trajectory.of(problem).end())
                .filter(right -> !right.equals(answer))
                .map(right -> "it answered " + answer + ", not " + right));
  }

  /** Returns the puzzles that were checked, or throws {@link SetupFailure}. */
  static Rotation<RouteProblem> checkRoutes(
      Problems<RouteProblem> puzzles,
      RoutePlanner planner,
      Function<RouteProblem, Optional<Route>> search) {
    return check(
        puzzles,
        puzzle -> search.apply(supported(puzzle, planner)),
        ROUTE_BUDGET,
        (puzzle, answer) ->
            PlanCheck.of(puzzle).mistakeIn(answer, planner.promisesLeastCost(puzzle.rules())));
  }

  /** Does the same for a function that answers one of LeetCode's statements. */
  static Rotation<RouteProblem> checkLeetCode(
      Problems<RouteProblem> puzzles, LeetCodeFunction function) {
    return check(
        puzzles,
        puzzle -> function.lineOf(function.ready(supported(puzzle, function)).get()),
        ROUTE_BUDGET,
        (puzzle, line) -> LeetCodeCheck.mistakeIn(line, puzzle, RouteOptimum.of(puzzle).route()));
  }

  private static RouteProblem supported(RouteProblem puzzle, RoutePlanner planner) {
    if (!planner.supports(puzzle.rules())) {
      throw new SetupFailure(SetupFailure.Reason.DECLINED, "it does not support these rules");
    }
    return puzzle;
  }

  private static <P, A> Rotation<P> check(
      Problems<P> problems,
      Function<P, A> solver,
      Duration budget,
      BiFunction<P, A, Optional<String>> findMistake) {
    // The budget is in processor time, so that a busy machine checks as many problems as a quiet
    // machine.
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    List<P> checked = new ArrayList<>();
    long nanosLeft = budget.toNanos();
    for (Iterator<P> rest = problems.iterator(); nanosLeft > 0 && rest.hasNext(); ) {
      P problem = rest.next();
      long start = clock.getCurrentThreadCpuTime();
      A answer = SetupFailure.blameSolver(problem, solver);
      nanosLeft -= clock.getCurrentThreadCpuTime() - start;
      Optional<String> mistake = findMistake.apply(problem, answer);
      if (mistake.isPresent()) {
        throw new SetupFailure(SetupFailure.Reason.WRONG_ANSWER, mistake.get());
      }
      checked.add(problem);
    }
    return new Rotation<>(checked);
  }
}
