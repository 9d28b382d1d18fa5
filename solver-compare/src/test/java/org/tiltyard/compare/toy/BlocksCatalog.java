package org.tiltyard.compare.toy;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.compare.internal.experiment.Experiment;
import org.tiltyard.compare.internal.experiment.Workload;
import org.tiltyard.compare.internal.experiment.WorkloadCatalog;
import org.tiltyard.model.Maze;
import org.tiltyard.model.random.Mazes;
import org.tiltyard.runner.internal.problem.Question;

/** The experiments' part: the workloads and their problems, which is enough for counting. */
public final class BlocksCatalog implements WorkloadCatalog {
  @Override
  public ProblemKind<?> kind() {
    return BlockCounter.Kind.get();
  }

  @Override
  public List<Workload> workloads(Experiment experiment) {
    return Stream.of(10L, 20L, 40L, 80L, 160L)
        .map(side -> Workload.point("" + side, "30% blocks", "rocks", "maze side", side, List.of()))
        .toList();
  }

  @Override
  public Iterable<Question<?, ?>> questions(String workload, long seed) {
    int side = Integer.parseInt(workload);
    return List.of(new BlocksType().question(Mazes.scattered(side, side, 0.3, seed)));
  }

  @Override
  public Map<String, Long> sizesOf(Object problem) {
    return WorkloadCatalog.sideOf((Maze) problem);
  }
}
