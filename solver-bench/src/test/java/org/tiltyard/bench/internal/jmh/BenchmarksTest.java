package org.tiltyard.bench.internal.jmh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.api.Solvers;
import org.tiltyard.bench.internal.workload.Problems;
import org.tiltyard.bench.internal.workload.RouteWorkloads;
import org.tiltyard.bench.internal.workload.TiltWorkloads;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseGame;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.reference.Trajectory;

/** Calls the benchmarks' own methods, as JMH would. */
class BenchmarksTest {
  private static TiltBenchmark.Cold cold(String solver, String workload) {
    TiltBenchmark.Cold state = new TiltBenchmark.Cold();
    state.solver = solver;
    state.workload = workload;
    state.setUp();
    return state;
  }

  @Test
  void callsRotateThroughDifferentProblems() {
    TiltBenchmark.Cold state = cold("jump", "walls5-events1e5");
    List<TiltProblem> problems = Lists.newArrayList(TiltWorkloads.problems("walls5-events1e5", 0));

    List<Cell> ends = problems.stream().map(problem -> Trajectory.of(problem).end()).toList();
    assertThat(ends).hasSize(3).doesNotHaveDuplicates();
    // On a slow machine the set-up keeps only the first problems, so all three are put in here.
    assertThat(problems).contains(state.problems.next());
    state.problems = new Rotation<>(problems);

    assertThat(Stream.generate(() -> new TiltBenchmark().cold(state)).limit(4))
        .containsExactly(ends.get(1), ends.get(2), ends.get(0), ends.get(1));
  }

  @Test
  void anUnknownNameListsTheKnownOnes() {
    assertThatThrownBy(() -> cold("mine", "open")).hasMessageContaining("naive, walk, jump-plain");
    for (String workload : List.of("walls", "open-size5", "open-side5-side6", "open-", "")) {
      assertThatThrownBy(() -> cold("jump", workload))
          .hasMessageContainingAll("open, walls5, walls30, corridors", "-sideN");
    }
    assertThatThrownBy(() -> cold("jump", "open-side1e10")).hasMessageContaining("from 1 to 4096");
  }

  @Test
  void aWrongRouteOrDeclinedRulesAreNeverTimed() {
    Problems<RouteProblem> puzzles = RouteWorkloads.problems("steerCells-side200", 1);
    RoutePlanner planner = Solvers.load().get(RoutePlanner.class, "jump");
    RoutePlanner declining =
        new RoutePlanner() {
          @Override
          public String name() {
            return "declining";
          }

          @Override
          public boolean supports(RouteRules rules) {
            return false;
          }

          @Override
          public Optional<Route> plan(RouteProblem problem) {
            return planner.plan(problem);
          }
        };

    assertThatThrownBy(() -> Answers.checkRoutes(puzzles, planner, puzzle -> Optional.empty()))
        .isInstanceOfSatisfying(
            SetupFailure.class,
            failure -> assertThat(failure.reason()).isEqualTo(SetupFailure.Reason.WRONG_ANSWER));
    assertThatThrownBy(() -> Answers.checkRoutes(puzzles, declining, declining::plan))
        .isInstanceOfSatisfying(
            SetupFailure.class,
            failure -> assertThat(failure.reason()).isEqualTo(SetupFailure.Reason.DECLINED));
  }

  @Test
  void turnsGoOnPastTheEndOfAGame() {
    ChaseBenchmark.Games state = new ChaseBenchmark.Games();
    state.solver = "shortest";
    state.workload = "perfect-side4";
    state.setUp();
    Set<ChaseGame> games = Sets.newIdentityHashSet();

    for (int turn = 0; turn < 200; turn++) {
      games.add(state.unfinishedGame());
      new ChaseBenchmark().turn(state);
    }

    assertThat(games).hasSizeGreaterThan(10);
  }
}
