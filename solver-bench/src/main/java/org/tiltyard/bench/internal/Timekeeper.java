package org.tiltyard.bench.internal;

import com.google.common.base.Ascii;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.time.Duration;
import java.util.OptionalDouble;
import org.tiltyard.bench.internal.results.Estimate;
import org.tiltyard.bench.internal.results.Results;
import org.tiltyard.bench.internal.workloads.Workload;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.Verdict;

/** Has a worker time one workload, and logs the time or why there is none. */
final class Timekeeper {
  private static final int WATCHDOG_CALLS = 8;

  private final Plan plan;
  private final Logbook log;

  Timekeeper(Plan plan, Logbook log) {
    this.plan = plan;
    this.log = log;
  }

  Duration watchdog() {
    return Duration.ofMillis((long) (WATCHDOG_CALLS * plan.callBudgetMicros() / 1e3));
  }

  @CanIgnoreReturnValue
  OptionalDouble time(
      WorkerProcess worker, Contestant contestant, Workload workload, String mode, Duration limit)
      throws IOException {
    try {
      Order.Timing timing =
          log.isInTheRunning(contestant.name())
              ? worker.order(workload.title(), mode, limit, Order.Timing.class)
              : null;
      if (timing != null && !timing.micros().isEmpty()) {
        log.add(workload.title(), contestant.name(), mode, timing);
        return OptionalDouble.of(Estimate.of(timing.micros()).value());
      }
    } catch (Fault fault) {
      // Past the classic size a right solver may well run out of time or room.
      boolean beyondClassic = !workload.ranked() && fault.verdict() != Verdict.WA;
      if (fault.verdict() == Verdict.TLE || beyondClassic) {
        log.skip(
            workload.title(),
            contestant.name(),
            mode,
            fault.verdict() == Verdict.TLE
                ? "stopped after " + limit.toSeconds() + " s"
                : Ascii.truncate(fault.explanation(), 60, "..."));
      } else {
        log.enter(
            new Results.Entrant(
                contestant.name(),
                fault.verdict().name(),
                workload.title() + ", " + mode + ": " + fault.explanation()));
      }
    }
    return OptionalDouble.empty();
  }
}
