package org.tiltyard.compare.internal.run;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalDouble;
import org.tiltyard.compare.internal.experiment.Workload;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.runner.internal.process.SolverIdentity;

/** Times the workloads that are in no sweep. A solver's first tells if it can afford the rest. */
final class HeadlineRun {
  /** Even a very slow solver gets one figure. */
  static final Duration FIRST_LIMIT = Duration.ofMinutes(3);

  /** The first workload that a solver took on, and the microseconds of one call. */
  private record FirstCall(String title, double micros) {}

  private final BenchPlan plan;
  private final Measurer measurer;
  private final ResultsCollector collector;
  private final Map<SolverIdentity, FirstCall> firstCalls = new HashMap<>();

  HeadlineRun(BenchPlan plan, Measurer measurer, ResultsCollector collector) {
    this.plan = plan;
    this.measurer = measurer;
    this.collector = collector;
  }

  Effort effort() {
    return plan.quick() ? Effort.QUICK_HEADLINE : Effort.HEADLINE;
  }

  void time(SolverIdentity solver, Workload workload, String method) {
    if (!measurer.applies(solver, method)) {
      return;
    }
    FirstCall first = firstCalls.get(solver);
    if (first == null) {
      timeFirst(solver, workload, method);
    } else if (!workload.ranked()) {
      measurer.time(solver, workload, method, effort(), plan.forkLimit());
    } else if (first.title().equals(workload.title())) {
      measurer.time(solver, workload, method, effort(), FIRST_LIMIT);
    } else if (plan.isPastBudget(first.micros())) {
      collector.skip(solver, workload, method, Results.NOT_RUN + "too slow on " + first.title());
    } else {
      // The cold time says nothing of the prepared one.
      double expected = method.equals(Workload.PREPARED) ? 0 : first.micros();
      measurer.time(solver, workload, method, effort().forCallsOf(expected), plan.forkLimit());
    }
  }

  /** The quick figure shows whether the solver can afford the full one, which then replaces it. */
  private void timeFirst(SolverIdentity solver, Workload workload, String method) {
    OptionalDouble micros =
        measurer.time(solver, workload, method, Effort.QUICK_HEADLINE, FIRST_LIMIT);
    if (micros.isPresent()) {
      firstCalls.put(solver, new FirstCall(workload.title(), micros.getAsDouble()));
      if (!plan.quick() && !plan.isPastBudget(micros.getAsDouble())) {
        Effort effort = Effort.HEADLINE.forCallsOf(micros.getAsDouble());
        measurer.time(solver, workload, method, effort, plan.forkLimit());
      }
    }
  }
}
