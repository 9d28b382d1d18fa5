package org.tiltyard.compare.internal.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.bench.internal.workload.RouteWorkloads;
import org.tiltyard.bench.internal.workload.TiltWorkloads;
import org.tiltyard.compare.internal.route.RouteCatalog;
import org.tiltyard.compare.internal.tilt.TiltCatalog;
import org.tiltyard.model.RouteRules;
import org.tiltyard.model.TiltProblem;

class WorkloadCatalogTest {
  @Test
  void everyWorkloadHasItsOwnTitleAndANameFitForJmh() {
    for (ProblemKind<?> problem : List.of(ProblemKind.TILT, ProblemKind.ROUTE, ProblemKind.CHASE)) {
      List<Workload> workloads =
          WorkloadCatalog.of(problem)
              .workloads(
                  new Experiment(false, false, List.of(), List.of(), List.of(), Optional.empty()));
      assertThat(workloads).extracting(Workload::title).doesNotHaveDuplicates();
      assertThat(workloads).extracting(Workload::name).noneMatch(name -> name.matches(".*[ ,].*"));
    }
  }

  @Test
  void theUsualSweepsAreRegularAndTheSideSweepIsShort() {
    TiltCatalog catalog = new TiltCatalog();
    List<Workload> points =
        catalog
            .workloads(
                new Experiment(false, false, List.of(), List.of(), List.of(), Optional.empty()))
            .stream()
            .filter(Workload::isInSweep)
            .toList();

    assertThat(points).allMatch(catalog::isRegular);
    assertThat(points)
        .filteredOn(point -> point.axis().equals("maze side"))
        .isNotEmpty()
        .allMatch(point -> point.name().endsWith("-time400000"));
  }

  @Test
  void aNameGivesItsSizes() {
    TiltProblem classic = TiltWorkloads.problems("corridors", 1).iterator().next();
    TiltProblem burst = TiltWorkloads.problems("open-side7-events9-gap1", 1).iterator().next();

    assertThat(List.of(classic.maze().rows(), classic.eventCount(), classic.endTime()))
        .isEqualTo(List.of(100, 10_000, 1_000_000_000L));
    assertThat(List.of(burst.maze().rows(), burst.eventCount(), burst.endTime()))
        .isEqualTo(List.of(7, 9, 9L));
  }

  @Test
  void anExperimentReplacesTheSweepsTheShapesAndTheRules() {
    RouteRules rules = RouteRules.all().get(5);
    List<Workload> workloads =
        new RouteCatalog()
            .workloads(
                new Experiment(
                    false,
                    true,
                    List.of(),
                    List.of(SweepRange.parse("side=10..160")),
                    List.of("open"),
                    Optional.of(rules)));

    assertThat(workloads).extracting(Workload::size).containsExactly(10.0, 20.0, 40.0, 80.0, 160.0);
    assertThat(RouteWorkloads.problems(workloads.get(0).name(), 1))
        .allMatch(
            problem -> problem.rules().equals(rules) && problem.maze().openCellCount() == 100);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "side=1..9|within 2..4096",
        "events=9..9|must rise",
        "events=1..1e7|within 1..1000000",
        "size=1..9|end-time=1..",
        "side|AXIS=FROM..TO"
      })
  void aBadRangeIsRefusedWithTheLimits(String text, String message) {
    assertThatThrownBy(() -> SweepRange.parse(text)).hasMessageContaining(message);
  }
}
