package org.tiltyard.compare.internal.route;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.bench.internal.workload.RouteWorkloads;
import org.tiltyard.compare.internal.experiment.Experiment;
import org.tiltyard.compare.internal.experiment.ProfilePlan;
import org.tiltyard.compare.internal.experiment.SweepRange;
import org.tiltyard.compare.internal.experiment.Workload;
import org.tiltyard.compare.internal.experiment.WorkloadCatalog;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.problem.Question;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.route.Expanded;
import org.tiltyard.runner.internal.route.RouteType;

/** Hard puzzles on several shapes and under several rules, a near goal, and a sweep of the side. */
public final class RouteCatalog implements WorkloadCatalog {
  /** The workloads of a whole run beside the first, and their titles. */
  private static final ImmutableMap<String, String> OTHER_HEADLINES =
      ImmutableMap.of(
          "sparse",
          "long rolls",
          "dense-side20",
          "small",
          "corridors",
          "corridors",
          "rollCells",
          "fewest cells",
          "steerCells",
          "steer, cells",
          "open-steer-cells",
          "steer, open",
          "steerTilts",
          "steer, tilts",
          "near",
          "near goal");

  @Override
  public ProblemKind<?> kind() {
    return ProblemKind.ROUTE;
  }

  @Override
  public Set<SweepRange.Axis> axes() {
    return Set.of(SweepRange.Axis.SIDE);
  }

  @Override
  public Collection<String> shapes() {
    return RouteWorkloads.SHAPES;
  }

  @Override
  public boolean hasRules() {
    return true;
  }

  @Override
  public List<ProfilePlan> profilePlans(long seed, Optional<RouteRules> rules) {
    RouteRules steering =
        new RouteRules(RouteRules.Moves.STEER, RouteRules.Arrive.PASS, RouteRules.Minimize.CELLS);
    Stream<RouteRules> likeliestFirst =
        Stream.concat(Stream.of(RouteRules.USUAL, steering), RouteRules.all().stream()).distinct();
    return rules
        .map(Stream::of)
        .orElse(likeliestFirst)
        .map(each -> RouteProfile.plan(each, seed))
        .toList();
  }

  @Override
  public Map<String, Long> sizesOf(Object problem) {
    return WorkloadCatalog.sideOf(((RouteProblem) problem).maze());
  }

  @Override
  public Optional<String> rulesOf(Object problem) {
    return Optional.of(((RouteProblem) problem).rules().toString());
  }

  @Override
  public long expandedStates(SolverProcess solver, Question<?, ?> question) throws Fault {
    return Expanded.ask(solver, question.json()).count();
  }

  @Override
  public Iterable<Question<?, ?>> questions(String workload, long seed) {
    return Iterables.transform(
        RouteWorkloads.problems(workload, seed), RouteType.INSTANCE::question);
  }

  /**
   * Nine planners on every workload would take half an hour, so the textbook ones get one for
   * rolling and one for steering.
   */
  @Override
  public boolean isTimedUnasked(String builtIn, Workload workload, boolean quick) {
    return builtIn.matches("naive|jump")
        || (!workload.isInSweep()
            && (workload.name().equals("steerCells")
                || (workload.ranked() && !OTHER_HEADLINES.containsKey(workload.name()))));
  }

  @Override
  public List<Workload> workloads(Experiment experiment) {

    boolean isUsual = experiment.shapes().isEmpty() && experiment.rules().isEmpty();
    boolean isWhole =
        isUsual && !experiment.quick() && !experiment.countsOnly() && experiment.sweeps().isEmpty();
    RouteRules rules = experiment.rules().orElse(RouteRules.USUAL);
    List<String> shapes = experiment.shapesOr(List.of(rules.steers() ? "dense" : "ice"));
    List<Workload> all = new ArrayList<>();
    for (String shape : experiment.hasHeadline() ? shapes : List.<String>of()) {
      all.add(
          headline(
              shape + RouteWorkloads.suffixOf(rules),
              isUsual ? shape : shape + " (" + rules + ")",
              rules));
    }
    if (isWhole) {
      OTHER_HEADLINES.forEach((name, title) -> all.add(headline(name, title, rules)));
    }
    SweepRange sweep =
        experiment.sweeps().stream()
            .findAny()
            .orElse(new SweepRange(SweepRange.Axis.SIDE, 40, isWhole ? 1280 : 640));
    for (String shape : isWhole ? List.of("ice", "corridors") : shapes) {
      for (long side : sweep.sizes()) {
        all.add(
            Workload.point(
                shape + RouteWorkloads.suffixOf(rules) + "-side" + side,
                rules.toString(),
                RouteWorkloads.parse(shape).shape().title(),
                sweep.axis().title(),
                side,
                experiment.methodsAt(side, sweep, Workload.COLD_ONLY)));
      }
    }
    return all;
  }

  private static Workload headline(String name, String title, RouteRules rankedRules) {
    RouteWorkloads.Puzzle puzzle = RouteWorkloads.parse(name);
    boolean hasUsualRules = puzzle.rules().equals(rankedRules);
    return Workload.single(
        name,
        title,
        puzzle.side()
            + " x "
            + puzzle.side()
            + " with "
            + puzzle.shape().title()
            + (puzzle.hasNearGoal() ? ", and a goal a few tilts away" : "; " + puzzle.rules()),
        puzzle.shape().title(),
        hasUsualRules && !puzzle.hasNearGoal(),
        hasUsualRules ? Workload.COLD_AND_PREPARED : Workload.COLD_ONLY);
  }
}
