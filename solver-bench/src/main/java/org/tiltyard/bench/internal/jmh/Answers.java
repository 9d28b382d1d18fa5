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
import org.tiltyard.api.BallsSolver;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.api.SinkPlanner;
import org.tiltyard.api.internal.function.LeetCodeFunction;
import org.tiltyard.bench.internal.workload.Problems;
import org.tiltyard.model.BallsProblem;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.SinkProblem;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.reference.BallsReference;
import org.tiltyard.reference.LeetCodeCheck;
import org.tiltyard.reference.PlanCheck;
import org.tiltyard.reference.RouteOptimum;
import org.tiltyard.reference.SinkReference;
import org.tiltyard.reference.Trajectory;

/**
 * Checks a solver's answers against the reference, since a fast wrong answer is worth nothing. A
 * slow solver is checked on the first few problems, and is then timed on only those problems.
 */
final class Answers {
  /** A workload's timelines all cost about the same, so a few of them are a fair sample. */
  private static final Duration TILT_BUDGET = Duration.ofMillis(250);

  /**
   * Puzzles and boards differ more in cost, so this budget is meant to let every solver solve them
   * all.
   */
  private static final Duration PUZZLE_BUDGET = Duration.ofSeconds(3);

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
        PUZZLE_BUDGET,
        (puzzle, answer) ->
            PlanCheck.of(puzzle).mistakeIn(answer, planner.promisesLeastCost(puzzle.rules())));
  }

  /** Does the same for a function that answers one of LeetCode's statements. */
  static Rotation<RouteProblem> checkLeetCode(
      Problems<RouteProblem> puzzles, LeetCodeFunction function) {
    return check(
        puzzles,
        puzzle -> function.lineOf(function.ready(supported(puzzle, function)).get()),
        PUZZLE_BUDGET,
        (puzzle, line) -> LeetCodeCheck.mistakeIn(line, puzzle, RouteOptimum.of(puzzle).route()));
  }

  /** Returns the problems that were checked. A solver that would take too long is skipped. */
  static Rotation<BallsProblem> checkBalls(List<BallsProblem> problems, BallsSolver solver) {
    if (solver.estimateSteps(problems.get(0)).orElse(0) > Limits.MAX_STEPS) {
      throw new SetupFailure(
          SetupFailure.Reason.DECLINED,
          "skipped, since by its own estimate of steps it would take a minute or more");
    }
    return check(
        problems,
        solver::solve,
        PUZZLE_BUDGET,
        (problem, answer) ->
            Optional.of("its balls are not the reference's")
                .filter(text -> !answer.equals(BallsReference.solve(problem))));
  }

  static Rotation<SinkProblem> checkSinks(List<SinkProblem> puzzles, SinkPlanner planner) {
    return check(
        puzzles,
        planner::plan,
        PUZZLE_BUDGET,
        (puzzle, answer) -> SinkReference.mistakeIn(puzzle, answer, SinkReference.solve(puzzle)));
  }

  private static RouteProblem supported(RouteProblem puzzle, RoutePlanner planner) {
    if (!planner.supports(puzzle.rules())) {
      throw new SetupFailure(SetupFailure.Reason.DECLINED, "it does not support these rules");
    }
    return puzzle;
  }

  private static <P, A> Rotation<P> check(
      Iterable<P> problems,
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
