package org.tiltyard.bench.internal.workloads;

import java.util.List;
import org.tiltyard.api.ProblemKind;

/** Tilt's part in a benchmark. */
public final class TiltDiscipline implements Discipline {
  /** For {@link java.util.ServiceLoader}. */
  public TiltDiscipline() {}

  @Override
  public ProblemKind<?> problem() {
    return ProblemKind.TILT;
  }

  @Override
  public List<String> entryGroups() {
    return List.of("examples", "timing", "walls", "corridors", "bursts", "random");
  }

  @Override
  public List<Workload> workloads(Choices choices) {
    return new TiltWorkloads(choices.quick(), choices.seed(), choices.files()).all();
  }
}
