package org.tiltyard.compare.internal.report;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tiltyard.compare.internal.document.Chart;
import org.tiltyard.compare.internal.experiment.SweepRange;
import org.tiltyard.compare.internal.results.Estimate;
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
        .filter(sweep -> !sweep.charts().isEmpty())
        .toList();
  }

  static List<Sweep> coldOf(Results results) {
    return allOf(results).stream().filter(Sweep::isCold).toList();
  }

  boolean isCold() {
    return mode.equals("cold");
  }

  /** Returns the letter that a formula has for the axis. */
  String letter() {
    return SweepRange.Axis.titled(axis).map(known -> known.letter().name()).orElse(axis);
  }

  List<Chart> charts() {
    return Stream.of(Measure.values())
        .filter(measure -> !solvers(measure).isEmpty())
        .map(measure -> chart(measure))
        .toList();
  }

  private Chart chart(Measure measure) {
    String name =
        String.join(" ", axis, shape, mode) + (measure == Measure.TIME ? "" : " " + measure.title);
    return new Chart(
        Ascii.toLowerCase(name).replaceAll("[^a-z0-9]+", "-"),
        measure.title + " by " + axis + ": " + shape + (isCold() ? "" : ", prepared"),
        loads.get(0).description(),
        axis + ", " + letter(),
        Lists.transform(loads, Results.WorkloadInfo::size),
        measure == Measure.TIME,
        Lists.transform(solvers(measure), solver -> line(solver, measure)));
  }

  private Chart.Line line(String solver, Measure measure) {
    List<Chart.Point> points = new ArrayList<>();
    values(solver, measure)
        .forEach((size, value) -> points.add(new Chart.Point(size, value.value(), value.spread())));
    return new Chart.Line(
        Ascii.truncate(solver, 18, "...") + (measure == Measure.TIME ? markOf(solver) : ""),
        results.passedSolvers().indexOf(solver),
        points);
  }

  private String markOf(String solver) {
    if (isCold() && results.keepsState(solver)) {
      return " (warm)";
    }
    return results.entrant(solver).isTimedByJmh() ? "" : " (not JMH)";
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

  /** Returns a solver's figures by size, the smallest first. */
  NavigableMap<Double, Estimate> values(String solver, Measure measure) {
    NavigableMap<Double, Estimate> values = new TreeMap<>();
    for (Results.WorkloadInfo load : loads) {
      Optional<Estimate> value =
          isCold()
              ? measure.of(results, load.title(), solver)
              : results.time(load.title(), solver, mode).filter(any -> measure == Measure.TIME);
      value.ifPresent(found -> values.put(load.size(), found));
    }
    return values;
  }
}
