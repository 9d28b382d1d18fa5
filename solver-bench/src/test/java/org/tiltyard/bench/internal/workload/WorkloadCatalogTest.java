package org.tiltyard.bench.internal.workload;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.runner.internal.ProblemPart;

class WorkloadCatalogTest {
  @Test
  void everyWorkloadHasItsOwnTitleAndANameFitForJmh() {
    for (ProblemKind<?> problem : ProblemKind.all()) {
      List<Workload> workloads =
          ProblemPart.of(WorkloadCatalog.class, problem)
              .workloads(false, List.of(Path.of("my mazes, 1+1%.json")));

      assertThat(workloads).extracting(Workload::title).doesNotHaveDuplicates();
      assertThat(workloads).extracting(Workload::name).noneMatch(name -> name.matches(".*[ ,].*"));
      assertThat(workloads.stream().flatMap(each -> WorkloadName.fileIn(each.name()).stream()))
          .containsExactly(Path.of("my mazes, 1+1%.json"));
    }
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
}
