package org.tiltyard.compare.internal.profile;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tiltyard.compare.internal.cost.Samples;
import org.tiltyard.compare.internal.cost.Series;
import org.tiltyard.compare.internal.cost.Sizes;
import org.tiltyard.compare.internal.cost.Stride;
import org.tiltyard.compare.internal.experiment.ProfilePlan.Sweep;
import org.tiltyard.runner.internal.Counted;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.problem.CallCounter;
import org.tiltyard.runner.internal.process.SolverIdentity;

/** Counts one solver along a sweep, for as long as the solver can afford that. */
record Sampler(SolverIdentity solver, CallCounter counter) {
  /** A sweep ends before a call would take more operations than this. */
  private static final long JAVA_LIMIT = 10_000_000;

  private static final long PYTHON_LIMIT = 60_000;

  /** The sizes that a formula needs may take this many times the limit. */
  private static final int NEEDED_FACTOR = 10;

  /** A list that is shifted for each event takes visible time only when it is long. */
  private static final int EVENTS_FACTOR = 4;

  /** The time inside Python's built-ins is no count, and has a limit of its own. */
  private static final double NANOS_LIMIT = 2.5e8;

  /** Throws if the solver is wrong, declines, or fails at a required sweep's first size. */
  Samples sample(Sweep sweep) throws Fault {
    Map<Sizes, List<Counted>> calls = new LinkedHashMap<>();
    Samples samples =
        new Samples(sweep.shape().title(), sweep.stride(), sweep.shape().isRegular(), calls);
    Series operations = new Series();
    Sizes sizes = sweep.first();
    try {
      for (int step = 0;
          step <= sweep.steps()
              && operations.predict(1 << step) <= allowed(sweep, step, operations);
          step++) {
        Counted call = count(sweep, sizes, Counted.Detail.SITES);
        calls.put(sizes, List.of(call));
        operations.add(1 << step, (double) call.operations());
        if (call.sites().stream().mapToLong(Counted.Site::nanos).sum() > NANOS_LIMIT) {
          break;
        }
        sizes = sweep.stride().after(sizes);
      }
    } catch (Fault fault) {
      boolean isTooLarge =
          fault.verdict() == Verdict.TLE
              || fault.verdict() == Verdict.MLE
              || fault.kind() == Fault.Kind.STACK_OVERFLOW;
      if (!isTooLarge || (calls.isEmpty() && isRequired(sweep))) {
        throw new Fault(
            fault.kind(),
            fault.detail()
                + (fault.verdict() == Verdict.WA
                    ? " (on " + samples.shape() + ", " + sizes + ")"
                    : ""));
      }
    }
    // Measuring memory is slow, so it is done only at the sizes on which growth is judged.
    for (Sizes judged : sweep.hasMemory() ? samples.judged() : List.<Sizes>of()) {
      calls.put(judged, List.of(count(sweep, judged, Counted.Detail.MEMORY)));
    }
    return samples;
  }

  private static boolean isRequired(Sweep sweep) {
    return sweep.stride().isRequired(sweep.shape().isRegular());
  }

  private long limit() {
    return solver.isJava() ? JAVA_LIMIT : PYTHON_LIMIT;
  }

  private long allowed(Sweep sweep, int step, Series operations) {
    if (!isRequired(sweep)) {
      return (step < Samples.JUDGED ? EVENTS_FACTOR : 1) * limit();
    }
    // Java counts a copied element as one operation, so a copy's term comes through late.
    boolean isNeeded = step < Samples.JUDGED || (solver.isJava() && operations.isSteepening());
    return limit()
        * (isNeeded ? NEEDED_FACTOR : sweep.stride() == Stride.EVENTS ? EVENTS_FACTOR : 1);
  }

  private Counted count(Sweep sweep, Sizes sizes, Counted.Detail detail) throws Fault {
    return counter.count(
        solver, sweep.shape().question().apply(sizes), 2 * NEEDED_FACTOR * limit(), detail);
  }
}
