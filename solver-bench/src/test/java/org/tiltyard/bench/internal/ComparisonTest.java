package org.tiltyard.bench.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.tiltyard.model.TiltProblem;

class ComparisonTest {
  @Test
  void showsRatiosToTheBaselineAndTheFloor() {
    Comparison comparison =
        new Comparison(
            new Timing(10, 0.1, 10, 0, false),
            List.of(
                new Entry.Timed(
                    Workload.OPEN,
                    "slow",
                    new Timing(500_000, Double.NaN, 500_000, 24, true),
                    Optional.empty()),
                new Entry.Timed(
                    Workload.OPEN,
                    "base",
                    new Timing(20, 1, 20, 2000, false),
                    Optional.of(new Timing(12, 0.6, 12, 0, false))),
                new Entry.Failed(Workload.OPEN, "bad", "wrong: it answered null")));

    assertThat(comparison.anyFailed()).isTrue();
    assertThat(comparison.toText("base"))
        .containsSequence(
            "  solver          cold  / base  / floor  bytes      prepared  / floor",
            "  slow         500 ms*  25,000   50,000     24",
            "  base    20.0 us +-5%    1.00     2.00  2,000  12.0 us +-5%     1.20",
            "  bad     wrong: it answered null");
  }

  @Test
  void classicWorkloadsHaveTheClassicSizeAndDistinctTimelines() {
    for (Workload workload : Workload.values()) {
      List<TiltProblem> problems = workload.problems();
      assertThat(problems).extracting(TiltProblem::timeline).doesNotHaveDuplicates().hasSize(32);
      if (workload.rhythm() == Rhythm.CLASSIC) {
        assertThat(problems)
            .allMatch(
                problem ->
                    problem.maze().cellCount() == 10_000
                        && problem.eventCount() == 10_000
                        && problem.endTime() == 1_000_000_000);
      }
    }
  }
}
