package org.tiltyard.bench.internal;

import java.util.Optional;

/** What became of one solver on one workload. */
sealed interface Entry {
  Workload workload();

  String solver();

  /** Its answers were right. It has a prepared time if it prepares mazes. */
  record Timed(Workload workload, String solver, Timing cold, Optional<Timing> prepared)
      implements Entry {}

  record Skipped(Workload workload, String solver, String reason) implements Entry {}

  /** It gave a wrong answer or crashed, so it has no time. */
  record Failed(Workload workload, String solver, String reason) implements Entry {}
}
