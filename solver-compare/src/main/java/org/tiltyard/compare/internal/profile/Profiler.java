package org.tiltyard.compare.internal.profile;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.function.Function;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.compare.internal.cost.Costs;
import org.tiltyard.compare.internal.cost.Formula;
import org.tiltyard.compare.internal.cost.Letter;
import org.tiltyard.compare.internal.cost.Samples;
import org.tiltyard.compare.internal.cost.Sizes;
import org.tiltyard.compare.internal.results.CostProfile;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.model.RouteRules;
import org.tiltyard.runner.internal.Counted;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.problem.CallCounter;
import org.tiltyard.runner.internal.problem.Question;
import org.tiltyard.runner.internal.process.SolverIdentity;
import org.tiltyard.runner.internal.route.RouteType;

/** Makes the {@link CostProfile} of a Java or Python solver for tilt or route. */
public final class Profiler {

  private static final Sampler.Plan TILT =
      new Sampler.Plan(
          new Sizes(81_920, 80, 2 * Shape.TILT_PERIOD),
          ImmutableMap.of(Letter.T, 4, Letter.E, 7, Letter.S, 5));

  /** For a solver that is slow even on the smallest problem of the usual plan. */
  private static final Sampler.Plan SMALL_TILT =
      new Sampler.Plan(
          new Sizes(2560, 20, Shape.TILT_PERIOD),
          ImmutableMap.of(Letter.T, 4, Letter.E, 5, Letter.S, 5));

  private static final Sampler.Plan ROUTE =
      new Sampler.Plan(new Sizes(1, 1, Shape.ROUTE_PERIOD), ImmutableMap.of(Letter.S, 6));

  /** On a smaller maze the edges bend a search's count. */
  private static final int TYPICAL_ROUTE_SIDE = 4 * Shape.ROUTE_PERIOD;

  private final SolverIdentity solver;
  private final CallCounter counter;

  public Profiler(SolverIdentity solver, CallCounter counter) {
    checkArgument(canProfile(solver), "%s cannot be counted", solver.name());
    this.solver = solver;
    this.counter = counter;
  }

  public static boolean canProfile(SolverIdentity solver) {
    return solver.program().kind().isCounted() && solver.problem() != ProblemKind.CHASE;
  }

  /**
   * Counts the solver at many sizes, and finds its formulas. The seed orders the tilts.
   *
   * @param rules for a route; if none, the first rules that the planner supports
   * @throws Fault if the solver answers wrongly, fails, or declines the rules
   */
  public CostProfile profile(long seed, Optional<RouteRules> rules) throws Fault {
    if (solver.problem() == ProblemKind.TILT) {
      return summary("", sampleTilt(seed));
    }
    RouteRules chosen = rules.isPresent() ? rules.get() : firstSupportedRules();
    List<Samples> shapes = new ArrayList<>();
    for (Shape shape : Shape.forRoute(chosen)) {
      shapes.add(
          new Sampler(solver, counter, shape).sample(ROUTE).withoutSidesBelow(TYPICAL_ROUTE_SIDE));
    }
    return summary(chosen.toString(), shapes);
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

  private RouteRules firstSupportedRules() throws Fault {
    Fault declined = new Fault(Fault.Kind.DECLINED, "it supports no rules");
    RouteRules steering =
        new RouteRules(RouteRules.Moves.STEER, RouteRules.Arrive.PASS, RouteRules.Minimize.CELLS);
    for (RouteRules rules :
        Iterables.concat(List.of(RouteRules.USUAL, steering), RouteRules.all())) {
      try {
        counter.count(
            solver,
            RouteType.INSTANCE.question(RouteType.tinyUnder(rules)),
            Integer.MAX_VALUE,
            Counted.Detail.TOTAL);
        return rules;
      } catch (Fault fault) {
        if (fault.verdict() != Verdict.NA) {
          throw fault;
        }
      }
    }
    throw declined;
  }

  private List<Samples> sampleTilt(long seed) throws Fault {
    List<Samples> all = new ArrayList<>();
    for (Shape shape : Shape.forTilt(seed)) {
      Sampler.Plan plan =
          new Sampler(solver, counter, shape).isCheapAt(TILT.base()) ? TILT : SMALL_TILT;
      // The end time matters alike on every shape, so if it changed nothing on the first it is not
      // swept again.
      if (!all.isEmpty() && ignoresEndTime(all.get(0))) {
        plan =
            new Sampler.Plan(
                plan.base(), Maps.filterKeys(plan.doublings(), letter -> letter != Letter.T));
      }
      all.add(new Sampler(solver, counter, shape).sample(plan));
    }
    return all;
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
