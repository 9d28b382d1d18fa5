package org.tiltyard.bench.internal.run;

import com.google.common.base.Ascii;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.time.Duration;
import java.util.HashSet;
import java.util.OptionalDouble;
import java.util.Set;
import org.openjdk.jmh.results.RunResult;
import org.tiltyard.bench.internal.workload.Workload;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.Verdict;

/** Has JMH time one solver on one workload, and records the time or why there is none. */
final class Measurer {
  private final JmhRunner jmh;
  private final ResultsCollector collector;
  private final Set<Candidate> withoutPrepare = new HashSet<>();

  Measurer(JmhRunner jmh, ResultsCollector collector) {
    this.jmh = jmh;
    this.collector = collector;
  }

  /** Returns whether the solver is still in the run, and has anything to time by this method. */
  boolean applies(Candidate solver, String method) {
    return collector.hasPassed(solver)
        && !(method.equals(Workload.PREPARED) && withoutPrepare.contains(solver));
  }

  /**
   * Returns a call's time in microseconds. That is infinite if the solver ran out of time or room,
   * and absent if it declined or was wrong.
   */
  @CanIgnoreReturnValue
  OptionalDouble time(
      Candidate solver, Workload workload, String method, Effort effort, Duration limit) {
    try {
      RunResult result = jmh.time(solver, workload, method, effort, limit);
      collector.setProcessorShare(jmh.processorShare());
      return OptionalDouble.of(collector.add(solver, workload, method, result));
    } catch (Fault fault) {
      return recordFault(solver, workload, method, fault);
    }
  }

  private OptionalDouble recordFault(
      Candidate solver, Workload workload, String method, Fault fault) {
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
      collector.skip(solver, workload, method, Ascii.truncate(fault.explanation(), 60, "..."));
      return verdict == Verdict.NA
          ? OptionalDouble.empty()
          : OptionalDouble.of(Double.POSITIVE_INFINITY);
    }
    collector.disqualify(
        solver, verdict, workload.title() + ", " + method + ": " + fault.explanation());
    return OptionalDouble.empty();
  }
}
