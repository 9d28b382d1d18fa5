package org.tiltyard.bench.internal.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tiltyard.bench.internal.results.Estimate;
import org.tiltyard.bench.internal.results.Growth;
import org.tiltyard.bench.internal.results.Results;

/** The workloads along one axis, on one shape, cold or prepared. */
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
        .filter(sweep -> !sweep.solvers().isEmpty())
        .toList();
  }

  String title() {
    return axis + ": " + shape + ", " + mode;
  }

  List<String> solvers() {
    return results.passedSolvers().stream().filter(solver -> !times(solver).isEmpty()).toList();
  }

  /** Returns a solver's times by size, the smallest first. */
  Map<Double, Estimate> times(String solver) {
    Map<Double, Estimate> times = new TreeMap<>();
    loads.forEach(
        load ->
            results
                .time(load.title(), solver, mode)
                .ifPresent(time -> times.put(load.size(), time)));
    return times;
  }

  Optional<Growth> growth(String solver) {
    List<Growth.Point> points =
        times(solver).entrySet().stream()
            .map(each -> new Growth.Point(each.getKey(), each.getValue().value()))
            .toList();
    return points.size() < Growth.MIN_POINTS ? Optional.empty() : Optional.of(Growth.fit(points));
  }
}
