package org.tiltyard.bench.internal;

import java.nio.file.Path;
import java.util.List;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.bench.internal.workloads.Discipline;
import org.tiltyard.bench.internal.workloads.Tournament;
import org.tiltyard.bench.internal.workloads.Workload;
import org.tiltyard.runner.internal.ProblemPart;

/**
 * What to run.
 *
 * @param files the user's own problems, as further workloads
 */
public record Plan(ProblemKind<?> problem, boolean quick, long seed, List<Path> files) {
  Discipline discipline() {
    return ProblemPart.of(Discipline.class, problem);
  }

  List<Workload> workloads() {
    return discipline().workloads(new Discipline.Choices(quick, seed, files));
  }

  List<Tournament> tournaments() {
    return discipline().tournaments(new Discipline.Choices(quick, seed, files));
  }

  /** Returns how many fresh JVMs time each headline figure. */
  int rounds() {
    return quick ? 1 : 3;
  }

  /** Returns the longest call that is still started, but for the headline's. */
  double callBudgetMicros() {
    return quick ? 1.5e6 : 5e6;
  }
}
