package org.tiltyard.compare.internal.run;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.tiltyard.compare.internal.experiment.Workload;
import org.tiltyard.compare.internal.results.Growth;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.runner.internal.process.SolverIdentity;

/** Takes a solver along a sweep, and stops where a call would take too long. */
final class SweepRun {
  private final BenchPlan plan;
  private final Measurer measurer;
  private final ResultsCollector collector;

  SweepRun(BenchPlan plan, Measurer measurer, ResultsCollector collector) {
    this.plan = plan;
    this.measurer = measurer;
    this.collector = collector;
  }

  /** Takes the points of one sweep, by rising size. */
  void time(SolverIdentity solver, List<Workload> points, String method) {
    Effort effort = plan.quick() ? Effort.QUICK_SWEEP : Effort.SWEEP;
    List<Growth.Point> curve = new ArrayList<>();
    for (Workload point : points) {
      if (!measurer.applies(solver, method)) {
        return;
      }
      double last = curve.isEmpty() ? 0 : curve.get(curve.size() - 1).cost();
      // One point is no curve, so it predicts no growth.
      double predicted = curve.size() < 2 ? last : Growth.predict(curve, point.size());
      OptionalDouble micros = collector.copyFromEqualWorkload(solver, point, method);
      if (micros.isEmpty() && plan.isPastBudget(last)) {
        collector.skip(solver, point, method, "not run: a smaller size was too slow");
      } else if (micros.isEmpty() && plan.isPastBudget(predicted)) {
        String time = Figures.duration(predicted / 1e6);
        collector.skip(solver, point, method, "not run: would take about " + time);
      } else if (micros.isEmpty()) {
        micros =
            measurer.time(solver, point, method, effort.forCallsOf(predicted), plan.forkLimit());
      }
      micros.ifPresent(time -> curve.add(new Growth.Point(point.size(), time)));
    }
  }
}
