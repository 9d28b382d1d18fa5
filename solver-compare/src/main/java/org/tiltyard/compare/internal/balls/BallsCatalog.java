package org.tiltyard.compare.internal.balls;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.bench.internal.workload.BallsWorkloads;
import org.tiltyard.compare.internal.experiment.Experiment;
import org.tiltyard.compare.internal.experiment.SweepRange;
import org.tiltyard.compare.internal.experiment.Workload;
import org.tiltyard.compare.internal.experiment.WorkloadCatalog;
import org.tiltyard.model.BallsProblem;
import org.tiltyard.runner.internal.balls.BallsType;
import org.tiltyard.runner.internal.problem.Question;

/**
 * The dish, 100 balls under the classic events, and a sweep of events that every solver can finish.
 */
public final class BallsCatalog implements WorkloadCatalog {
  private static final String SHAPE = "16% blocks";

  @Override
  public ProblemKind<?> kind() {
    return ProblemKind.BALLS;
  }

  @Override
  public Set<SweepRange.Axis> axes() {
    return Set.of(SweepRange.Axis.EVENTS);
  }

  @Override
  public List<Workload> workloads(Experiment experiment) {
    List<Workload> all = new ArrayList<>();
    if (experiment.hasHeadline()) {
      all.add(single("dish", "100 x 100, 2,000 balls, 10^9 rounds of up, left, down and right"));
      all.add(single("classic", "100 x 100, 100 balls, 10^4 events, 10^9 s"));
    }
    SweepRange sweep =
        experiment.sweeps().stream()
            .findAny()
            .orElse(new SweepRange(SweepRange.Axis.EVENTS, 30, 1000));
    for (long events : sweep.sizes()) {
      all.add(
          Workload.point(
              "classic-gap200-events" + events,
              "100 x 100, 100 balls, events 1 to 200 s apart",
              SHAPE,
              sweep.axis().title(),
              events,
              experiment.methodsAt(events, sweep, Workload.COLD_ONLY)));
    }
    return all;
  }

  private static Workload single(String name, String description) {
    return Workload.single(name, name, description, SHAPE, true, Workload.COLD_ONLY);
  }

  @Override
  public Iterable<Question<?, ?>> questions(String workload, long seed) {
    return Iterables.transform(
        BallsWorkloads.problems(workload, seed), BallsType.INSTANCE::question);
  }

  @Override
  public Map<String, Long> sizesOf(Object problem) {
    BallsProblem balls = (BallsProblem) problem;
    return ImmutableMap.<String, Long>builder()
        .putAll(WorkloadCatalog.sideOf(balls.maze()))
        .put("balls", (long) balls.balls().size())
        .put(SweepRange.Axis.EVENTS.title(), (long) balls.timeline().size())
        .put(SweepRange.Axis.END_TIME.title(), balls.endTime())
        .buildOrThrow();
  }
}
