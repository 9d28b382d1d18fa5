package org.tiltyard.bench.internal.workloads;

import java.nio.file.Path;
import java.util.List;
import org.tiltyard.runner.internal.ProblemPart;

/** One problem's part in a benchmark. The same choices give the same workloads in every process. */
public interface Discipline extends ProblemPart {
  /**
   * What the user chose.
   *
   * @param files their own problems, if any
   */
  record Choices(boolean quick, long seed, List<Path> files) {}

  /** Returns the judge's groups that a solver must pass to be timed. Being slow fails none. */
  List<String> entryGroups();

  /** Returns the workloads: the headline first, and each sweep by rising size. */
  List<Workload> workloads(Choices choices);

  /** Returns the settings of its tournament, which most problems do not have. */
  default List<Tournament> tournaments(Choices choices) {
    return List.of();
  }
}
