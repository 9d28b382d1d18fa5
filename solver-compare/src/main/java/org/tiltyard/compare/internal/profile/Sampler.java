package org.tiltyard.compare.internal.profile;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tiltyard.compare.internal.cost.Letter;
import org.tiltyard.compare.internal.cost.Samples;
import org.tiltyard.compare.internal.cost.Sizes;
import org.tiltyard.compare.internal.experiment.ProfilePlan.Shape;
import org.tiltyard.compare.internal.experiment.ProfilePlan.Sweeps;
import org.tiltyard.runner.internal.Counted;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.problem.CallCounter;
import org.tiltyard.runner.internal.process.SolverIdentity;

/**
 * Counts one solver on one shape. It doubles each size in turn, for as long as the solver can
 * afford that.
 *
 * <p>A call may take about 10^8 operations in Java, or 10^5 lines in Python. One more call, with
 * all the sizes raised together, tells E*S from E + S.
 */
final class Sampler {
  /** No call may take more operations than this, which is a fraction of a second's work. */
  private static final long JAVA_LIMIT = 100_000_000;

  private static final long PYTHON_LIMIT = 100_000;

  /** The time inside Python's built-ins is no count, and has a limit of its own. */
  private static final double NANOS_LIMIT = 2e8;

  /** A fit needs this many sizes, so they may take more than the limit. */
  private static final int NEEDED_POINTS = 4;

  private static final int NEEDED_FACTOR = 8;

  /**
   * Memory takes more calls, so beyond the needed sizes it is measured only within this share of
   * the limit.
   */
  private static final int MEMORY_SHARE = 4;

  private final SolverIdentity solver;
  private final CallCounter counter;
  private final Shape shape;
  private final long limit;
  private final Map<Sizes, List<Counted>> calls = new LinkedHashMap<>();
  private final Map<Letter, List<Sizes>> sweeps = new EnumMap<>(Letter.class);

  Sampler(SolverIdentity solver, CallCounter counter, Shape shape) {
    this.solver = solver;
    this.counter = counter;
    this.shape = shape;
    limit = solver.isJava() ? JAVA_LIMIT : PYTHON_LIMIT;
  }

  /** Returns whether the call at those sizes leaves the sweeps room to grow. */
  boolean isCheapAt(Sizes sizes) throws Fault {
    return count(sizes, limit / NEEDED_FACTOR, false);
  }

  /** Throws if the solver is wrong, declines, or cannot answer even the smallest problem. */
  Samples sample(Sweeps plan) throws Fault {
    call(plan.base(), NEEDED_FACTOR * limit, true);
    for (Map.Entry<Letter, Integer> axis : plan.doublings().entrySet()) {
      sweep(axis.getKey(), plan.base(), axis.getValue());
    }
    Optional<Sizes> joint = Optional.empty();
    Optional<Sizes> shortGaps = Optional.empty();
    if (sweeps.size() > 1) {
      Sizes sizes = jointSizes(plan.base());
      joint = count(sizes, NEEDED_FACTOR * limit, true) ? Optional.of(sizes) : joint;
      Sizes hurried = sizes.with(Letter.T, sizes.events());
      shortGaps =
          sweeps.containsKey(Letter.T) && count(hurried, limit, false)
              ? Optional.of(hurried)
              : shortGaps;
    }
    return new Samples(shape.title(), sweeps, joint, shortGaps, calls);
  }

  private void sweep(Letter letter, Sizes base, int doublings) throws Fault {
    List<Sizes> sweep = Lists.newArrayList(base);
    sweeps.put(letter, sweep);
    while (sweep.size() <= doublings) {
      Sizes last = sweep.get(sweep.size() - 1);
      double next =
          load(last) * Math.max(1, load(last) / load(sweep.get(Math.max(0, sweep.size() - 2))));
      boolean isNeeded = sweep.size() < NEEDED_POINTS;
      long allowed =
          isNeeded ? NEEDED_FACTOR * limit : letter == Letter.E ? shape.reach() * limit : limit;
      Sizes sizes = last.with(letter, 2 * last.get(letter));
      if (next * limit > allowed
          || !count(sizes, 2 * allowed, isNeeded || next * MEMORY_SHARE <= 1)) {
        return;
      }
      sweep.add(sizes);
    }
  }

  /** Returns a call's share of the limits. */
  private double load(Sizes sizes) {
    Counted call = requireNonNull(calls.get(sizes)).get(0);
    return Math.max(
        Math.max(1.0, (double) call.operations()) / limit,
        call.sites().stream().mapToLong(Counted.Site::nanos).sum() / NANOS_LIMIT);
  }

  /** Returns the largest sizes that are affordable even if their costs multiply. */
  private Sizes jointSizes(Sizes base) {
    for (int doublings = 3; ; doublings--) {
      Sizes joint = base;
      double load = load(base);
      for (Map.Entry<Letter, List<Sizes>> sweep : sweeps.entrySet()) {
        // The side at least quadruples, since a short roll is hardly shortened by a lack of time.
        int wanted =
            switch (sweep.getKey()) {
              case T -> 1;
              case E -> doublings + 1;
              case S -> Math.max(2, doublings);
            };
        Sizes alone = sweep.getValue().get(Math.min(wanted, sweep.getValue().size() - 1));
        joint = joint.with(sweep.getKey(), alone.get(sweep.getKey()));
        load *= load(alone) / load(base);
      }
      if (load <= 1 || doublings == 1) {
        return joint;
      }
    }
  }

  /** Returns false if the solver ran out of operations, time, stack or memory. */
  private boolean count(Sizes sizes, long allowed, boolean withMemory) throws Fault {
    try {
      call(sizes, allowed, withMemory);
      return true;
    } catch (Fault fault) {
      if (fault.verdict() == Verdict.TLE
          || fault.verdict() == Verdict.MLE
          || fault.kind() == Fault.Kind.STACK_OVERFLOW) {
        return false;
      }
      throw new Fault(
          fault.kind(),
          fault.detail()
              + (fault.verdict() == Verdict.WA
                  ? " (on " + shape.title() + ", " + sizes + ")"
                  : ""));
    }
  }

  private void call(Sizes sizes, long allowed, boolean withMemory) throws Fault {
    Counted.Detail detail = withMemory ? Counted.Detail.MEMORY : Counted.Detail.SITES;
    calls.put(
        sizes, List.of(counter.count(solver, shape.question().apply(sizes), allowed, detail)));
  }
}
