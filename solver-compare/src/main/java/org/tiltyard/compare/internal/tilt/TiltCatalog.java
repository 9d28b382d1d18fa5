package org.tiltyard.compare.internal.tilt;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.bench.internal.workload.TiltWorkloads;
import org.tiltyard.compare.internal.experiment.Experiment;
import org.tiltyard.compare.internal.experiment.ProfilePlan;
import org.tiltyard.compare.internal.experiment.SweepRange;
import org.tiltyard.compare.internal.experiment.Workload;
import org.tiltyard.compare.internal.experiment.WorkloadCatalog;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.model.RouteRules;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.runner.internal.problem.Question;
import org.tiltyard.runner.internal.tilt.TiltType;

/** The classic size on four shapes, two hard cases, and sweeps of the end time, events and side. */
public final class TiltCatalog implements WorkloadCatalog {
  private static final String MAIN_SHAPE = "walls5";

  /** With this many seconds for each event, every roll on the classic maze reaches its wall. */
  private static final int LONG_GAP = TiltWorkloads.SIDE;

  /**
   * Only here does a roll grow with the side, so that a solver that walks shows E*S, and only here
   * is every round of tilts exactly as much work.
   */
  private static final String SWEEP_SHAPE = "open";

  /** Each event needs a second for each cell, and a solver may take a step for every second. */
  private static final int SIDE_EVENTS = 200;

  @Override
  public ProblemKind<?> kind() {
    return ProblemKind.TILT;
  }

  @Override
  public Set<SweepRange.Axis> axes() {
    return EnumSet.of(SweepRange.Axis.END_TIME, SweepRange.Axis.EVENTS, SweepRange.Axis.SIDE);
  }

  @Override
  public Set<String> shapes() {
    return TiltWorkloads.SHAPES.keySet();
  }

  @Override
  public List<ProfilePlan> profilePlans(long seed, Optional<RouteRules> rules) {
    return List.of(TiltProfile.plan(seed));
  }

  @Override
  public boolean areAlike(Workload workload) {
    return !workload.isFile();
  }

  @Override
  public Iterable<Question<?, ?>> questions(String workload, long seed) {
    return Iterables.transform(TiltWorkloads.problems(workload, seed), TiltType.INSTANCE::question);
  }

  @Override
  public Map<String, Long> sizesOf(Object problem) {
    TiltProblem tilt = (TiltProblem) problem;
    return ImmutableMap.<String, Long>builder()
        .putAll(WorkloadCatalog.sideOf(tilt.maze()))
        .put(SweepRange.Axis.EVENTS.title(), (long) tilt.eventCount())
        .put(SweepRange.Axis.END_TIME.title(), tilt.endTime())
        .buildOrThrow();
  }

  @Override
  public boolean isRegular(Workload workload) {
    return workload.name().startsWith(SWEEP_SHAPE + "-even");
  }

  /** Each time costs a JVM, so a quick run's sweeps only count the solvers between these two. */
  @Override
  public boolean isTimedUnasked(String builtIn, Workload workload, boolean quick) {
    return !quick || !workload.isInSweep() || builtIn.matches("naive|jump");
  }

  @Override
  public List<Workload> workloads(Experiment experiment) {

    boolean isWhole =
        !experiment.quick() && !experiment.countsOnly() && experiment.sweeps().isEmpty();
    List<Workload> all = new ArrayList<>();
    for (String shape :
        experiment.shapesOr(isWhole ? List.copyOf(shapes()) : List.of(MAIN_SHAPE))) {
      if (experiment.hasHeadline()) {
        all.add(
            Workload.single(
                shape,
                titleOf(shape),
                "100 x 100, 10^4 events, 10^9 s",
                titleOf(shape),
                true,
                Workload.COLD_AND_PREPARED));
      }
    }
    if (isWhole && experiment.shapes().isEmpty()) {
      all.add(hardCase("-gap5", "bursts", "100 x 100 with 5% walls, 10^4 events 1 to 5 s apart"));
      all.add(
          hardCase(
              "-side2000-events10", "large maze", "2000 x 2000 with 5% walls, 10 events, 10^9 s"));
    }
    for (SweepRange sweep :
        experiment.sweeps().isEmpty() ? usualSweeps(experiment.quick()) : experiment.sweeps()) {

      for (String shape : experiment.shapesOr(List.of(SWEEP_SHAPE))) {
        for (long size : sweep.sizes()) {
          all.add(
              point(
                  shape,
                  sweep,
                  size,
                  experiment.methodsAt(
                      size, sweep, isWhole ? Workload.COLD_AND_PREPARED : Workload.COLD_ONLY)));
        }
      }
    }
    return all;
  }

  private static Workload hardCase(String sizes, String title, String description) {
    return Workload.single(
        MAIN_SHAPE + sizes, title, description, titleOf(MAIN_SHAPE), false, Workload.COLD_ONLY);
  }

  private static List<SweepRange> usualSweeps(boolean quick) {
    return quick
        ? List.of(
            new SweepRange(SweepRange.Axis.END_TIME, 100_000, 100_000_000),
            new SweepRange(SweepRange.Axis.EVENTS, 100, 30_000),
            new SweepRange(SweepRange.Axis.SIDE, 20, 320))
        : List.of(
            new SweepRange(SweepRange.Axis.END_TIME, 1_000_000, 1_000_000_000),
            new SweepRange(SweepRange.Axis.EVENTS, 100, 100_000),
            new SweepRange(SweepRange.Axis.SIDE, 20, 2000));
  }

  /**
   * At every size the events are evenly spaced, have the same tilts, and leave each roll its time.
   * So the ball goes the same way, and the counts differ only by what the axis costs.
   */
  private static Workload point(String shape, SweepRange sweep, long size, List<String> methods) {
    long side = TiltWorkloads.SIDE;
    long events = size;
    long time = size;
    String description;
    if (sweep.axis() == SweepRange.Axis.END_TIME) {
      events = Longs.constrainToRange(sweep.from() / LONG_GAP, 1, TiltWorkloads.EVENTS);
      description = "100 x 100, " + Figures.exact(events) + " events";
    } else if (sweep.axis() == SweepRange.Axis.EVENTS) {
      time = LONG_GAP * sweep.to();
      description = "100 x 100, " + Figures.exact(time) + " s";
    } else {
      side = size;
      events = SIDE_EVENTS;
      time = events * sweep.to();
      description = events + " events, " + Figures.exact(time) + " s";
    }
    return Workload.point(
        shape + "-even-side" + side + "-events" + events + "-time" + time,
        description,
        titleOf(shape),
        sweep.axis().title(),
        size,
        methods);
  }

  private static String titleOf(String shape) {
    return requireNonNull(TiltWorkloads.SHAPES.get(shape)).title();
  }
}
