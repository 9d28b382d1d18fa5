package org.tiltyard.compare.internal.report;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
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
import org.tiltyard.compare.internal.experiment.Workload;
import org.tiltyard.compare.internal.results.CostProfile;
import org.tiltyard.compare.internal.results.Estimate;
import org.tiltyard.compare.internal.results.Results;

/**
 * A series of workloads in which one size, the axis, grows: generated mazes of one shape, or the
 * user's files.
 */
record Sweep(Results results, String axis, String shape, List<Results.WorkloadInfo> loads) {
  static List<Sweep> allOf(Results results) {
    return results.workloads().stream()
        .filter(load -> !load.axis().isEmpty())
        .collect(
            Collectors.groupingBy(
                load -> List.of(load.axis(), load.shape()),
                LinkedHashMap::new,
                Collectors.toList()))
        .values()
        .stream()
        .map(loads -> new Sweep(results, loads.get(0).axis(), loads.get(0).shape(), loads))
        .filter(sweep -> Stream.of(Measure.values()).anyMatch(any -> !sweep.solvers(any).isEmpty()))
        .toList();
  }

  boolean isOfFiles() {
    return loads.get(0).isFile();
  }

  /** Returns the letter that a formula has for the axis. */
  String letter() {
    return SweepRange.Axis.titled(axis).map(known -> known.letter().name()).orElse(axis);
  }

  /** Returns the axis as {@code --sweep} names it. */
  String option() {
    return SweepRange.Axis.titled(axis).map(String::valueOf).orElse(axis);
  }

  /** Returns nothing if the measure has no point to draw. */
  Optional<Chart> chart(Measure measure) {
    String name =
        String.join(
            " ",
            axis,
            isOfFiles() ? "files" : shape,
            measure == Measure.PREPARED_TIME ? Workload.PREPARED : Results.COLD,
            measure.isTime() ? "" : measure == Measure.MEMORY ? "peak bytes" : measure.title);
    String note = isOfFiles() ? shape : shape + "; " + loads.get(0).description();
    return Optional.of(
            new Chart(
                Ascii.toLowerCase(name.strip()).replaceAll("[^a-z0-9]+", "-"),
                measure.title + (measure.isBytes() ? " in bytes" : "") + " by " + axis,
                note + (measure.isBytes() ? "; under 1 KB is not drawn" : ""),
                axis + ", " + letter(),
                Lists.transform(loads, Results.WorkloadInfo::size),
                measure.isTime(),
                Lists.transform(solvers(measure), solver -> line(solver, measure))))
        .filter(chart -> !chart.lines().isEmpty());
  }

  private Chart.Line line(String solver, Measure measure) {
    return new Chart.Line(
        solver + measure.markOf(results, solver),
        results.passedSolvers().indexOf(solver),
        values(solver, measure).entrySet().stream()
            .filter(at -> !measure.isBytes() || isMeasurable(at.getValue()))
            .map(at -> new Chart.Point(at.getKey(), at.getValue().value(), at.getValue().spread()))
            .toList());
  }

  List<String> solvers(Measure measure) {
    return results.passedSolvers().stream()
        .filter(solver -> !values(solver, measure).isEmpty())
        .toList();
  }

  /** Returns the workloads of each size, the smallest size first. Only files share a size. */
  Map<Double, List<Results.WorkloadInfo>> bySize() {
    return loads.stream()
        .collect(
            Collectors.groupingBy(Results.WorkloadInfo::size, TreeMap::new, Collectors.toList()));
  }

  /**
   * Returns a solver's figures by size. Workloads of one size give their geometric mean, but only
   * if the solver has a figure for each.
   */
  NavigableMap<Double, Estimate> values(String solver, Measure measure) {
    NavigableMap<Double, Estimate> values = new TreeMap<>();
    bySize()
        .forEach(
            (size, alike) -> {
              List<Estimate> figures =
                  alike.stream()
                      .flatMap(load -> measure.of(results, load.title(), solver).stream())
                      .map(figure -> measure.isBytes() ? atLeastMeasurable(figure) : figure)
                      .toList();
              if (figures.size() == alike.size()) {
                values.put(size, Estimate.average(figures));
              }
            });
    return values;
  }

  static boolean isMeasurable(Estimate bytes) {
    return Math.round(bytes.value()) > CostProfile.LEAST_BYTES;
  }

  /** A slope between amounts of memory that are too small to measure would be noise. */
  private static Estimate atLeastMeasurable(Estimate bytes) {
    return Estimate.of(List.of(Math.max(CostProfile.LEAST_BYTES, bytes.value())));
  }
}
