package org.tiltyard.bench.internal.workloads;

import java.nio.file.Path;
import java.util.List;
import org.tiltyard.api.ProblemKind;

/**
 * One problem's part in a benchmark. The same arguments give the same workloads in every process.
 */
public interface Discipline {
  /** Takes the user's own problem files, if any. */
  static Discipline of(ProblemKind<?> problem, boolean quick, long seed, List<Path> files) {
    return problem == ProblemKind.CHASE
        ? new ChaseDiscipline(quick, seed, files)
        : new TiltDiscipline(quick, seed, files);
  }

  /** Returns the judge's groups that a solver must pass to be timed. Being slow fails none. */
  List<String> entryGroups();

  /** Returns the workloads: the headline first, and each sweep by rising size. */
  List<Workload> workloads();

  /** Returns the settings of its tournament, which most problems do not have. */
  default List<Tournament> tournaments() {
    return List.of();
  }
}
