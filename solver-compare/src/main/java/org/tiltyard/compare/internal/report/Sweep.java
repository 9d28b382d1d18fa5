package org.tiltyard.compare.internal.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tiltyard.compare.internal.experiment.SweepRange;
import org.tiltyard.compare.internal.results.Estimate;
import org.tiltyard.compare.internal.results.Growth;
import org.tiltyard.compare.internal.results.Results;

/**
 * A series of workloads in which one size, the axis, grows while the maze's shape stays the same. A
 * sweep is either cold or prepared.
 */
record Sweep(
    Results results, String axis, String shape, String mode, List<Results.WorkloadInfo> loads) {
  static List<Sweep> allOf(Results results) {
    Map<List<String>, List<Results.WorkloadInfo>> groups =
        results.workloads().stream()
            .filter(load -> !load.axis().isEmpty())
            .collect(
                Collectors.groupingBy(
                    load -> List.of(load.axis(), load.shape()),
                    LinkedHashMap::new,
                    Collectors.toList()));
    return Stream.of("cold", "prepared")
        .flatMap(
            mode ->
                groups.entrySet().stream()
                    .map(
                        group ->
                            new Sweep(
                                results,
                                group.getKey().get(0),
                                group.getKey().get(1),
                                mode,
                                group.getValue())))
        .filter(
            sweep ->
                Stream.of(Measure.values()).anyMatch(measure -> !sweep.solvers(measure).isEmpty()))
        .toList();
  }

  static List<Sweep> coldOf(Results results) {
    return allOf(results).stream().filter(Sweep::isCold).toList();
  }

  boolean isCold() {
    return mode.equals("cold");
  }

  String title() {
    return axis + ": " + shape + ", " + mode;
  }

  /** Returns the axis as {@code --sweep} names it. */
  String option() {
    return SweepRange.Axis.titled(axis).map(String::valueOf).orElse(axis);
  }

  List<String> solvers(Measure measure) {
    return results.passedSolvers().stream()
        .filter(solver -> !values(solver, measure).isEmpty())
        .toList();
  }

  /** Returns a solver's figures by size, the smallest first. A count has no interval. */
  NavigableMap<Double, Estimate> values(String solver, Measure measure) {
    NavigableMap<Double, Estimate> values = new TreeMap<>();
    for (Results.WorkloadInfo load : loads) {
      Optional<Estimate> value =
          measure == Measure.TIME
              ? results.time(load.title(), solver, mode)
              : results
                  .count(load.title(), solver)
                  .filter(
                      count ->
                          isCold()
                              && count.isTaken()
                              && Measure.ofCounts(results.entrant(solver)) == measure)
                  .map(count -> Estimate.of(List.of(count.operations())));
      value.ifPresent(found -> values.put(load.size(), found));
    }
    return values;
  }

  /**
   * Returns how a solver's cost grows under a measure. Counts are more reliable than times, so
   * where there are counts, the times get a growth class only if the counts have the same class.
   */
  Optional<Growth> growth(String solver, Measure measure) {
    List<Growth.Point> points =
        values(solver, measure).entrySet().stream()
            .map(each -> new Growth.Point(each.getKey(), each.getValue().value()))
            .toList();
    if (points.size() < 2) {
      return Optional.empty();
    }
    if (measure != Measure.TIME) {
      return Optional.of(Growth.ofCounts(points));
    }
    Growth timed = Growth.ofTimes(points);
    boolean isContradicted =
        countedGrowth(solver)
            .filter(counted -> !counted.growthClass().equals(timed.growthClass()))
            .isPresent();
    return Optional.of(isContradicted ? new Growth(timed.slope(), Optional.empty()) : timed);
  }

  Optional<Growth> countedGrowth(String solver) {
    return growth(solver, Measure.ofCounts(results.entrant(solver)));
  }

  /** Returns the growth of the counts, or of the times if there are no counts. */
  Optional<Growth> bestGrowth(String solver) {
    return countedGrowth(solver).or(() -> growth(solver, Measure.TIME));
  }

  /**
   * Returns the option for a wider sweep, which may decide between growth classes that this sweep
   * cannot tell apart.
   */
  String suggestedSweep(String solver) {
    double reached =
        Stream.of(Measure.values())
            .map(measure -> values(solver, measure))
            .filter(values -> !values.isEmpty())
            .mapToDouble(NavigableMap::lastKey)
            .max()
            .orElse(0);
    double first = loads.get(0).size();
    boolean reachedEnd = reached == loads.get(loads.size() - 1).size();
    return SweepRange.Axis.titled(axis)
        .map(
            known ->
                "--sweep "
                    + SweepRange.around(
                        known, (long) first, (long) Math.max(reached, first), reachedEnd))
        .orElse("a wider sweep");
  }
}
