package org.tiltyard.compare.internal.run;

import com.google.common.base.Ascii;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.time.Duration;
import java.util.HashSet;
import java.util.OptionalDouble;
import java.util.Set;
import org.openjdk.jmh.results.RunResult;
import org.tiltyard.compare.internal.experiment.Workload;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.process.SolverIdentity;

/** Times one solver on one workload, and records the time or why there is none. */
final class Measurer {
  private final BenchPlan plan;
  private final JmhRunner jmh;
  private final ResultsCollector collector;
  private final Set<SolverIdentity> withoutPrepare = new HashSet<>();

  Measurer(BenchPlan plan, JmhRunner jmh, ResultsCollector collector) {
    this.plan = plan;
    this.jmh = jmh;
    this.collector = collector;
  }

  /** Returns whether the solver is still in the run, and has anything to time by this method. */
  boolean applies(SolverIdentity solver, String method) {
    return collector.hasPassed(solver)
        && !(method.equals(Workload.PREPARED)
            && (!solver.isJava() || solver.isJavaFunction() || withoutPrepare.contains(solver)));
  }

  /**
   * Returns a call's time in microseconds. That is infinite if the solver ran out of time or room,
   * and absent if it declined or was wrong.
   */
  @CanIgnoreReturnValue
  OptionalDouble time(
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
    boolean isExcused = verdict == Verdict.TLE || (!workload.ranked() && verdict != Verdict.WA);
    if (verdict == Verdict.NA || isExcused) {
      collector.skip(
          solver,
          workload,
          method,
          verdict == Verdict.NA
              ? Results.DECLINES
              : Ascii.truncate(fault.explanation(), 60, "..."));
      return verdict == Verdict.NA
          ? OptionalDouble.empty()
          : OptionalDouble.of(Double.POSITIVE_INFINITY);
    }
    collector.disqualify(
        solver, verdict, workload.title() + ", " + method + ": " + fault.explanation());
    return OptionalDouble.empty();
  }
}
