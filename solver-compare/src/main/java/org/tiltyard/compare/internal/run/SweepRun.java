package org.tiltyard.compare.internal.run;

import java.util.List;
import java.util.OptionalDouble;
import org.tiltyard.compare.internal.cost.Series;
import org.tiltyard.compare.internal.experiment.Workload;
import org.tiltyard.compare.internal.results.Results;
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
    Series curve = new Series();
    for (Workload point : points) {
      if (!measurer.applies(solver, method)) {
        return;
      }
      double predicted = curve.predict(point.size());
      OptionalDouble micros = collector.copyFromEqualWorkload(solver, point, method);
      if (micros.isEmpty() && plan.isPastBudget(curve.last())) {
        collector.skip(solver, point, method, Results.NOT_RUN + "a smaller size was too slow");
      } else if (micros.isEmpty() && plan.isPastBudget(predicted)) {
        String time = Figures.duration(predicted / 1e6);
        collector.skip(solver, point, method, Results.NOT_RUN + "would take about " + time);
      } else if (micros.isEmpty()) {
        micros =
            measurer.time(solver, point, method, effort.forCallsOf(predicted), plan.forkLimit());
      }
      micros.ifPresent(time -> curve.add(point.size(), time));
    }
  }
}
