package org.tiltyard.compare.internal.run;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import org.openjdk.jmh.results.RunResult;
import org.tiltyard.compare.internal.cost.Series;
import org.tiltyard.compare.internal.experiment.BenchPlan;
import org.tiltyard.compare.internal.experiment.Workload;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.compare.internal.timing.Effort;
import org.tiltyard.compare.internal.timing.JmhRunner;
import org.tiltyard.compare.internal.timing.ProcessTimer;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.process.SolverIdentity;

/**
 * Times the solvers on the workloads that they can afford, and records each time or why there is
 * none.
 */
final class TimedRun {
  /** Even a very slow solver gets one figure. */
  private static final Duration FIRST_LIMIT = Duration.ofMinutes(3);

  /** The first workload that a solver took on, and the microseconds of one call. */
  private record FirstCall(String title, double micros) {}

  private final BenchPlan plan;
  private final JmhRunner jmh;
  private final ResultsCollector collector;
  private final Set<SolverIdentity> withoutPrepare = new HashSet<>();
  private final Map<SolverIdentity, FirstCall> firstCalls = new HashMap<>();
  private final Effort headline;

  TimedRun(BenchPlan plan, JmhRunner jmh, ResultsCollector collector) {
    this.plan = plan;
    this.jmh = jmh;
    this.collector = collector;
    headline = plan.quick() ? Effort.QUICK_HEADLINE : Effort.HEADLINE;
  }

  void floor() {
    try {
      collector.setFloor(jmh.timeFloor(headline, FIRST_LIMIT));
    } catch (Fault fault) {
      throw new UncheckedIOException(new IOException("JMH cannot run: " + fault.explanation()));
    }
  }

  /** Times a workload that is in no sweep. A solver's first tells if it can afford the rest. */
  void headline(SolverIdentity solver, Workload workload, String method) {
    if (!applies(solver, method)) {
      return;
    }
    FirstCall first = firstCalls.get(solver);
    if (first == null) {
      timeFirst(solver, workload, method);
    } else if (!workload.ranked() || workload.isFile()) {
      time(solver, workload, method, headline, plan.forkLimit());
    } else if (first.title().equals(workload.title())) {
      time(solver, workload, method, headline, FIRST_LIMIT);
    } else if (plan.isPastBudget(first.micros())) {
      collector.skip(solver, workload, method, Results.NOT_RUN + "too slow on " + first.title());
    } else {
      // The cold time says nothing of the prepared one.
      double expected = method.equals(Workload.PREPARED) ? 0 : first.micros();
      time(solver, workload, method, headline.forCallsOf(expected), plan.forkLimit());
    }
  }

  /** The quick figure shows whether the solver can afford the full one, which then replaces it. */
  private void timeFirst(SolverIdentity solver, Workload workload, String method) {
    OptionalDouble micros = time(solver, workload, method, Effort.QUICK_HEADLINE, FIRST_LIMIT);
    if (micros.isPresent()) {
      firstCalls.put(solver, new FirstCall(workload.title(), micros.getAsDouble()));
      if (!plan.quick() && !plan.isPastBudget(micros.getAsDouble())) {
        Effort effort = Effort.HEADLINE.forCallsOf(micros.getAsDouble());
        time(solver, workload, method, effort, plan.forkLimit());
      }
    }
  }

  /** Takes the points of one sweep, by rising size, and stops where a call would take too long. */
  void sweep(SolverIdentity solver, List<Workload> points, String method) {
    Effort effort = plan.quick() ? Effort.QUICK_SWEEP : Effort.SWEEP;
    Series curve = new Series();
    for (Workload point : points) {
      if (!applies(solver, method)) {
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
        micros = time(solver, point, method, effort.forCallsOf(predicted), plan.forkLimit());
      }
      micros.ifPresent(time -> curve.add(point.size(), time));
    }
  }

  /** Returns whether the solver is still in the run, and has anything to time by this method. */
  private boolean applies(SolverIdentity solver, String method) {
    return collector.hasPassed(solver)
        && !(method.equals(Workload.PREPARED)
            && (!solver.isJava() || solver.isJavaFunction() || withoutPrepare.contains(solver)));
  }

  /**
   * Returns a call's time in microseconds. That is infinite if the solver ran out of time or room,
   * and absent if it declined or was wrong.
   */
  @CanIgnoreReturnValue
  private OptionalDouble time(
      SolverIdentity solver, Workload workload, String method, Effort effort, Duration limit) {
    try {
      // Counting has found that out, without a JVM of its own.
      if (collector.declines(solver, workload)) {
        throw new Fault(Fault.Kind.DECLINED, Results.DECLINES);
      }
      if (!solver.isJava()) {
        return OptionalDouble.of(
            collector.addOutsideJmh(
                solver, workload, ProcessTimer.time(solver, workload, plan, effort, limit)));
      }
      RunResult result = jmh.time(solver, workload, method, effort, limit);
      collector.setProcessorShare(jmh.processorShare());
      return OptionalDouble.of(collector.add(solver, workload, method, result));
    } catch (Fault fault) {
      return recordFault(solver, workload, method, fault);
    }
  }

  private OptionalDouble recordFault(
      SolverIdentity solver, Workload workload, String method, Fault fault) {
    Verdict verdict = fault.verdict();
    if (verdict == Verdict.NA && method.equals(Workload.PREPARED)) {
      // One that declines only the rules has declined them when cold too, and may prepare for
      // others.
      if (collector.hasTime(solver, workload, "cold")) {
        withoutPrepare.add(solver);
      }
      return OptionalDouble.empty();
    }
    // Past the classic size a right solver may well run out of stack or memory.
    boolean isClassic = workload.ranked() && !workload.isFile();
    boolean isExcused = verdict == Verdict.TLE || (!isClassic && verdict != Verdict.WA);
    if (verdict == Verdict.NA || isExcused) {
      collector.skip(
          solver,
          workload,
          method,
          verdict == Verdict.NA
              ? Results.DECLINES
              : fault.explanation().lines().findFirst().orElse(""));
      return verdict == Verdict.NA
          ? OptionalDouble.empty()
          : OptionalDouble.of(Double.POSITIVE_INFINITY);
    }
    collector.disqualify(
        solver, verdict, workload.title() + ", " + method + ": " + fault.explanation());
    return OptionalDouble.empty();
  }
}
