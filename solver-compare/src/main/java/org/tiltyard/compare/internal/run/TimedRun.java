package org.tiltyard.compare.internal.run;

import com.google.common.collect.Iterables;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.openjdk.jmh.results.RunResult;
import org.tiltyard.compare.internal.cost.Series;
import org.tiltyard.compare.internal.experiment.BenchPlan;
import org.tiltyard.compare.internal.experiment.Workload;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.compare.internal.timing.Effort;
import org.tiltyard.compare.internal.timing.JmhRunner;
import org.tiltyard.compare.internal.timing.ProcessTimer;
import org.tiltyard.compare.internal.timing.Trial;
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

  TimedRun(BenchPlan plan, ResultsCollector collector) {
    this.plan = plan;
    this.collector = collector;
    jmh = new JmhRunner(plan);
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
  void headline(Trial trial) {
    if (!applies(trial)) {
      return;
    }
    Workload workload = trial.workload();
    FirstCall first = firstCalls.get(trial.solver());
    if (first == null) {
      timeFirst(trial);
    } else if (!workload.ranked() || workload.isFile()) {
      time(trial, headline, plan.forkLimit());
    } else if (first.title().equals(workload.title())) {
      time(trial, headline, FIRST_LIMIT);
    } else if (plan.isPastBudget(first.micros())) {
      skip(trial, Results.NOT_RUN + "too slow on " + first.title());
    } else {
      // The cold time says nothing of the prepared one.
      time(trial, headline.forCallsOf(trial.isPrepared() ? 0 : first.micros()), plan.forkLimit());
    }
  }

  /** The quick figure shows whether the solver can afford the full one, which then replaces it. */
  private void timeFirst(Trial trial) {
    Optional<Double> micros = time(trial, Effort.QUICK_HEADLINE, FIRST_LIMIT);
    if (micros.isPresent()) {
      firstCalls.put(trial.solver(), new FirstCall(trial.workload().title(), micros.get()));
      if (!plan.quick() && !plan.isPastBudget(micros.get())) {
        time(trial, Effort.HEADLINE.forCallsOf(micros.get()), plan.forkLimit());
      }
    }
  }

  /** Takes the points of one sweep, by rising size, and stops where a call would take too long. */
  void sweep(List<Trial> points) {
    Effort effort = plan.quick() ? Effort.QUICK_SWEEP : Effort.SWEEP;
    Series curve = new Series();
    for (Trial trial : Iterables.filter(points, this::applies)) {
      double size = trial.workload().size();
      double predicted = curve.predict(size);
      // Where sweeps cross each other or the headline, one measurement is shown in each.
      Optional<RunResult> known = collector.resultOf(trial);
      if (known.isPresent()) {
        curve.add(size, collector.add(trial, known.get()));
      } else if (plan.isPastBudget(curve.last())) {
        skip(trial, Results.NOT_RUN + "a smaller size was too slow");
      } else if (plan.isPastBudget(predicted)) {
        skip(trial, Results.NOT_RUN + "would take about " + Figures.duration(predicted / 1e6));
      } else {
        time(trial, effort.forCallsOf(predicted), plan.forkLimit())
            .ifPresent(micros -> curve.add(size, micros));
      }
    }
  }

  /** Returns whether the solver is still in the run, and has anything to time by this method. */
  private boolean applies(Trial trial) {
    SolverIdentity solver = trial.solver();
    boolean mayPrepare =
        solver.isJava() && !solver.isJavaFunction() && !withoutPrepare.contains(solver);
    return collector.hasPassed(solver) && (mayPrepare || !trial.isPrepared());
  }

  /** Notes why there is no time, unless an earlier try gave one. */
  private void skip(Trial trial, String reason) {
    if (collector.resultOf(trial).isEmpty()) {
      collector.add(trial, List.of(), 0, reason);
    }
  }

  /**
   * Returns a call's time in microseconds. That is infinite if the solver ran out of time or room,
   * and absent if it declined or was wrong.
   */
  @CanIgnoreReturnValue
  private Optional<Double> time(Trial trial, Effort effort, Duration limit) {
    try {
      // Counting has found that out, without a JVM of its own.
      if (collector.declines(trial.solver(), trial.workload())) {
        throw new Fault(Fault.Kind.DECLINED, Results.DECLINES);
      }
      if (!trial.solver().isJava()) {
        List<List<Double>> times = ProcessTimer.time(trial, plan, effort, limit);
        return Optional.of(collector.add(trial, times, 0, "not JMH"));
      }
      RunResult result = jmh.time(trial, effort, limit);
      collector.setProcessorShare(jmh.processorShare());
      return Optional.of(collector.add(trial, result));
    } catch (Fault fault) {
      return recordFault(trial, fault);
    }
  }

  private Optional<Double> recordFault(Trial trial, Fault fault) {
    Workload workload = trial.workload();
    Verdict verdict = fault.verdict();
    String why = fault.explanation().lines().findFirst().orElse("");
    // Past the classic size a right solver may well run out of stack or memory.
    boolean isClassic = workload.ranked() && !workload.isFile();
    if (verdict == Verdict.NA && trial.isPrepared()) {
      // One that declines only the rules has declined them when cold too, and may prepare for
      // others.
      if (collector.resultOf(new Trial(trial.solver(), workload, Results.COLD)).isPresent()) {
        withoutPrepare.add(trial.solver());
      }
    } else if (verdict == Verdict.NA) {
      skip(trial, why);
    } else if (verdict == Verdict.TLE || (!isClassic && verdict != Verdict.WA)) {
      skip(trial, why);
      return Optional.of(Double.POSITIVE_INFINITY);
    } else {
      String place = workload.title() + ", " + trial.method();
      collector.disqualify(trial.solver(), verdict, place + ": " + fault.explanation());
    }
    return Optional.empty();
  }
}
