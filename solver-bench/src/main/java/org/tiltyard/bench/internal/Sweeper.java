package org.tiltyard.bench.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import org.tiltyard.bench.internal.results.Growth;
import org.tiltyard.bench.internal.workloads.Workload;
import org.tiltyard.io.internal.Figures;

/** Takes a solver along the sweeps of one shape, and stops where a call would take too long. */
final class Sweeper {
  private final Plan plan;
  private final Logbook log;
  private final Timekeeper timekeeper;
  private final Runnable onPoint;

  /** Takes an action to run after each point, be it timed or not. */
  Sweeper(Plan plan, Logbook log, Runnable onPoint) {
    this.plan = plan;
    this.log = log;
    this.onPoint = onPoint;
    timekeeper = new Timekeeper(plan, log);
  }

  void sweep(Contestant contestant, String shape, String mode) throws IOException {
    boolean applies =
        mode.equals("cold")
            || log.results().measurements().stream()
                .anyMatch(
                    each -> each.solver().equals(contestant.name()) && each.mode().equals(mode));
    Map<String, List<Growth.Point>> curves = new HashMap<>();
    Set<String> stopped = new HashSet<>();
    try (WorkerProcess worker = new WorkerProcess(plan, contestant)) {
      for (Workload workload : plan.workloads()) {
        if (workload.axis().isEmpty()
            || !workload.shape().equals(shape)
            || !workload.modes().contains(mode)) {
          continue;
        }
        List<Growth.Point> curve =
            curves.computeIfAbsent(workload.axis(), axis -> new ArrayList<>());
        // One point is no curve, so the second size is always tried.
        double predicted = curve.size() < 2 ? 0 : Growth.predict(curve, workload.size());
        if (stopped.contains(workload.axis()) || predicted > plan.callBudgetMicros()) {
          log.skip(
              workload.title(),
              contestant.name(),
              mode,
              predicted > plan.callBudgetMicros()
                  ? "not run: would take about " + Figures.duration(predicted / 1e6)
                  : "not run: a smaller size was too slow");
        } else if (applies) {
          if (isLeap(curve, workload.size(), predicted)) {
            worker.endJvm();
          }
          OptionalDouble time =
              timekeeper.time(worker, contestant, workload, mode, timekeeper.watchdog());
          time.ifPresent(micros -> curve.add(new Growth.Point(workload.size(), micros)));
          if (time.orElse(Double.POSITIVE_INFINITY) > plan.callBudgetMicros()) {
            stopped.add(workload.axis());
          }
        }
        onPoint.run();
      }
    }
  }

  /**
   * The JIT keeps the code that it made for the smaller sizes. Where a call grows by leaps, that
   * code can be several times slower than what a fresh JVM would make.
   */
  private static boolean isLeap(List<Growth.Point> curve, double size, double predicted) {
    if (curve.isEmpty()) {
      return false;
    }
    Growth.Point last = curve.get(curve.size() - 1);
    return size >= 100 * last.size() && predicted >= 2 * last.time();
  }
}
