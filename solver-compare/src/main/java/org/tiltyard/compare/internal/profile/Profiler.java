package org.tiltyard.compare.internal.profile;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.tiltyard.compare.internal.cost.Costs;
import org.tiltyard.compare.internal.cost.Formula;
import org.tiltyard.compare.internal.cost.Letter;
import org.tiltyard.compare.internal.cost.Samples;
import org.tiltyard.compare.internal.cost.Sizes;
import org.tiltyard.compare.internal.experiment.ProfilePlan;
import org.tiltyard.compare.internal.experiment.WorkloadCatalog;
import org.tiltyard.compare.internal.results.CostProfile;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.runner.internal.Counted;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.problem.CallCounter;
import org.tiltyard.runner.internal.problem.ProblemPart;
import org.tiltyard.runner.internal.problem.Question;
import org.tiltyard.runner.internal.process.SolverIdentity;

/** Makes the {@link CostProfile} of a Java or Python solver. */
public final class Profiler {

  private final SolverIdentity solver;
  private final CallCounter counter;

  public Profiler(SolverIdentity solver, CallCounter counter) {
    checkArgument(canProfile(solver), "%s cannot be counted", solver.name());
    this.solver = solver;
    this.counter = counter;
  }

  public static boolean canProfile(SolverIdentity solver) {
    return solver.program().kind().isCounted()
        && ProblemPart.find(WorkloadCatalog.class, solver.problem())
            .filter(catalog -> !catalog.profilePlans(0, Optional.empty()).isEmpty())
            .isPresent();
  }

  /**
   * Counts the solver at many sizes, by the first plan that it does not decline, and finds its
   * formulas.
   *
   * @throws Fault if the solver answers wrongly, fails, or declines them all
   */
  public CostProfile profile(List<ProfilePlan> plans) throws Fault {
    for (ProfilePlan plan : plans) {
      try {
        return summary(plan.rules(), sample(plan));
      } catch (Fault fault) {
        if (fault.verdict() != Verdict.NA || plans.size() == 1) {
          throw fault;
        }
      }
    }
    throw new Fault(Fault.Kind.DECLINED, "it supports no rules");
  }

  /** Returns the lines of one problem. It has no formulas, since it has one size. */
  public CostProfile profile(Question<?, ?> question, String title) throws Fault {
    Counted call = counter.count(solver, question, Long.MAX_VALUE / 4, Counted.Detail.MEMORY);
    Formula none = Formula.undecided("one problem shows no growth");
    return new CostProfile(
        solver.name(),
        solver.program().kind().toString(),
        "",
        none,
        none,
        none,
        none,
        none,
        "",
        callOf(title, call, call.repeat().orElseThrow().keepsState()),
        linesOf(call, call.sites(), place -> List.of()),
        List.of(),
        List.of(),
        call.doubt().remark());
  }

  private List<Samples> sample(ProfilePlan plan) throws Fault {
    List<Samples> sweeps = new ArrayList<>();
    for (ProfilePlan.Sweep sweep : plan.sweeps()) {
      sweeps.add(new Sampler(solver, counter).sample(sweep));
    }
    return sweeps.stream().filter(sweep -> !sweep.calls().isEmpty()).toList();
  }

  /** The call that is shown is the largest of the plan's first sweep. */
  private CostProfile summary(String rules, List<Samples> sweeps) {
    Costs costs = new Costs(sweeps);
    List<Counted> calls =
        sweeps.stream()
            .flatMap(shape -> shape.calls().values().stream())
            .flatMap(List::stream)
            .toList();
    Sizes shown = sweeps.get(0).largest();
    Counted example = sweeps.get(0).callAt(shown);
    boolean keepsState =
        calls.stream().flatMap(call -> call.repeat().stream()).anyMatch(Counted.Repeat::keepsState);
    return new CostProfile(
        solver.name(),
        solver.program().kind().toString(),
        rules,
        costs.work(),
        costs.counted(),
        costs.peakBytes(),
        costs.allocatedBytes(),
        costs.callDepth(),
        rangeOf(sweeps),
        callOf(shown + " on " + sweeps.get(0).shape(), example, keepsState),
        linesOf(
            example,
            calls.stream().flatMap(call -> call.sites().stream()).toList(),
            place -> costs.workAt(place).terms()),
        memoryOf(sweeps),
        sweeps.stream().map(Profiler::doublingOf).toList(),
        Collections.max(Lists.transform(calls, Counted::doubt)).remark());
  }

  private static CostProfile.Call callOf(String problem, Counted call, boolean keepsState) {
    Counted.Repeat repeat = call.repeat().orElseThrow();
    return new CostProfile.Call(
        problem,
        call.operations(),
        repeat.allocatedBytes(),
        repeat.peakBytes(),
        call.callDepth(),
        keepsState,
        repeat.operations());
  }

  /** A line's executions are those of its busiest part, so a loop on one line shows its turns. */
  private static List<CostProfile.Line> linesOf(
      Counted call, List<Counted.Site> everRun, Function<String, List<String>> terms) {
    Comparator<Counted.Site> byLine =
        Comparator.comparing(Counted.Site::file).thenComparingInt(Counted.Site::line);
    List<CostProfile.Line> lines = new ArrayList<>();
    for (Counted.Site line : ImmutableSortedSet.copyOf(byLine, everRun)) {
      List<Counted.Site> parts =
          call.sites().stream().filter(site -> byLine.compare(site, line) == 0).toList();
      lines.add(
          new CostProfile.Line(
              line.file(),
              line.line(),
              parts.stream().mapToLong(Counted.Site::executions).max().orElse(0),
              parts.stream().mapToLong(Counted.Site::operations).sum(),
              terms.apply(line.place())));
    }
    return lines;
  }

  private static String rangeOf(List<Samples> sweeps) {
    List<String> ranges = new ArrayList<>();
    for (Letter letter : Letter.values()) {
      LongSummaryStatistics sizes =
          sweeps.stream()
              .flatMap(shape -> shape.calls().keySet().stream())
              .mapToLong(each -> each.get(letter))
              .summaryStatistics();
      if (sizes.getMax() > 1) {
        ranges.add(
            letter
                + " from "
                + Figures.exact(sizes.getMin())
                + " to "
                + Figures.exact(sizes.getMax()));
      }
    }
    return String.join(", ", ranges);
  }

  private static CostProfile.Doubling doublingOf(Samples sweep) {
    return new CostProfile.Doubling(
        sweep.stride().toString(),
        sweep.shape(),
        sweep.largest().toString(),
        sweep.judged().stream().map(sizes -> sweep.callAt(sizes).operations()).toList());
  }

  private static List<CostProfile.MemoryPoint> memoryOf(List<Samples> sweeps) {
    Map<Letter, Samples> highest = new EnumMap<>(Letter.class);
    Comparator<Samples> byPeak =
        Comparator.comparingLong(
            sweep -> sweep.callAt(sweep.largest()).repeat().orElseThrow().peakBytes());
    sweeps.stream()
        .filter(sweep -> sweep.hasMemory() && !sweep.stride().isDiagonal())
        .forEach(
            sweep -> highest.merge(sweep.stride().letter(), sweep, BinaryOperator.maxBy(byPeak)));
    List<CostProfile.MemoryPoint> points = new ArrayList<>();
    highest.forEach(
        (letter, sweep) -> {
          for (Sizes sizes : sweep.judged()) {
            Counted.Repeat repeat = sweep.callAt(sizes).repeat().orElseThrow();
            points.add(
                new CostProfile.MemoryPoint(
                    letter,
                    sizes.get(letter),
                    repeat.allocatedBytes(),
                    repeat.peakBytes(),
                    sweep.callAt(sizes).callDepth()));
          }
        });
    return points;
  }
}
