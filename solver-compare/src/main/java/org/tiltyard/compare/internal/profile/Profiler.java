package org.tiltyard.compare.internal.profile;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.function.Function;
import org.tiltyard.compare.internal.cost.Costs;
import org.tiltyard.compare.internal.cost.Formula;
import org.tiltyard.compare.internal.cost.Letter;
import org.tiltyard.compare.internal.cost.Samples;
import org.tiltyard.compare.internal.cost.Sizes;
import org.tiltyard.compare.internal.experiment.ProfilePlan;
import org.tiltyard.compare.internal.experiment.ProfilePlan.Shape;
import org.tiltyard.compare.internal.experiment.ProfilePlan.Sweeps;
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

/** Makes the {@link CostProfile} of a Java or Python solver . */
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
    Formula none = new Formula(List.of(), 0, "one problem shows no growth");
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
        call.doubt().remark());
  }

  private List<Samples> sample(ProfilePlan plan) throws Fault {
    List<Samples> all = new ArrayList<>();
    for (Shape shape : plan.shapes()) {
      Sweeps sweeps = affordable(plan.sweeps(), shape);
      // The end time matters alike on every shape, so if it changed nothing on the first it is not
      // swept again.
      if (!all.isEmpty() && ignoresEndTime(all.get(0))) {
        sweeps =
            new Sweeps(
                sweeps.base(), Maps.filterKeys(sweeps.doublings(), letter -> letter != Letter.T));
      }
      Samples samples = new Sampler(solver, counter, shape).sample(sweeps);
      all.add(plan.typicalSide() == 0 ? samples : samples.withoutSidesBelow(plan.typicalSide()));
    }
    return all;
  }

  private Sweeps affordable(List<Sweeps> choices, Shape shape) throws Fault {
    int at = 0;
    while (at < choices.size() - 1
        && !new Sampler(solver, counter, shape).isCheapAt(choices.get(at).base())) {
      at++;
    }
    return choices.get(at);
  }

  private static boolean ignoresEndTime(Samples samples) {
    return samples.sweeps().getOrDefault(Letter.T, List.of()).stream()
            .map(sizes -> callAt(samples, sizes).operations())
            .distinct()
            .count()
        == 1;
  }

  private static Counted callAt(Samples samples, Sizes sizes) {
    return requireNonNull(samples.calls().get(sizes)).get(0);
  }

  private CostProfile summary(String rules, List<Samples> shapes) {
    Costs costs = new Costs(shapes);
    Formula work = costs.work();
    List<Counted> calls =
        shapes.stream()
            .flatMap(shape -> shape.calls().values().stream())
            .flatMap(List::stream)
            .toList();
    Samples worst =
        shapes.stream()
            .filter(shape -> work.isDecided() && shape.shape().equals(work.parts().get(0).shape()))
            .findFirst()
            .orElseGet(
                () ->
                    Collections.max(
                        shapes,
                        Comparator.comparingLong(
                            shape -> callAt(shape, shape.withMemory().largest()).operations())));
    Sizes shown = worst.withMemory().largest();
    Counted example = callAt(worst, shown);
    boolean keepsState =
        calls.stream().flatMap(call -> call.repeat().stream()).anyMatch(Counted.Repeat::keepsState);
    return new CostProfile(
        solver.name(),
        solver.program().kind().toString(),
        rules,
        work,
        costs.counted(),
        costs.peakBytes(),
        costs.allocatedBytes(),
        costs.callDepth(),
        rangeOf(shapes),
        callOf(shown + " on " + worst.shape(), example, keepsState),
        linesOf(
            example,
            calls.stream().flatMap(call -> call.sites().stream()).toList(),
            place -> costs.workAt(place).terms()),
        memoryOf(shapes),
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

  private static String rangeOf(List<Samples> shapes) {
    List<String> ranges = new ArrayList<>();
    for (Letter letter : shapes.get(0).sweeps().keySet()) {
      LongSummaryStatistics sizes =
          shapes.stream()
              .flatMap(shape -> shape.sweeps().getOrDefault(letter, List.of()).stream())
              .mapToLong(each -> each.get(letter))
              .summaryStatistics();
      ranges.add(
          letter
              + " from "
              + Figures.exact(sizes.getMin())
              + " to "
              + Figures.exact(sizes.getMax()));
    }
    return String.join(", ", ranges);
  }

  private static List<CostProfile.MemoryPoint> memoryOf(List<Samples> shapes) {
    List<CostProfile.MemoryPoint> points = new ArrayList<>();
    for (Letter letter : Letter.values()) {
      shapes.stream()
          .map(Samples::withMemory)
          .map(
              shape ->
                  Lists.transform(
                      shape.sweeps().getOrDefault(letter, List.of()),
                      sizes -> {
                        Counted call = callAt(shape, sizes);
                        Counted.Repeat repeat = call.repeat().orElseThrow();
                        return new CostProfile.MemoryPoint(
                            letter,
                            sizes.get(letter),
                            repeat.allocatedBytes(),
                            repeat.peakBytes(),
                            call.callDepth());
                      }))
          .max(
              Comparator.comparingLong(
                  sweep ->
                      sweep.stream()
                          .mapToLong(CostProfile.MemoryPoint::peakBytes)
                          .max()
                          .orElse(-1)))
          .ifPresent(points::addAll);
    }
    return points;
  }
}
