package org.tiltyard.bench.internal.jmh;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.RunResult;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.io.internal.print.TextTable;

/**
 * Sums up {@link TiltGridBenchmark}: the default solver's time divided by the time of its fastest
 * rival.
 */
final class GridRatios {
  private static final List<String> AXES = List.of("side", "events", "gaps", "shape", "seed");

  private GridRatios() {}

  /** Returns a table with a row for each cell of the grid, the worst ratio last. */
  static String of(Collection<RunResult> results) {
    Map<List<String>, Double> defaultSolverTimes = new LinkedHashMap<>();
    Map<List<String>, Double> bestRivalTimes = new HashMap<>();
    for (RunResult result : results) {
      BenchmarkParams params = result.getParams();
      List<String> cell = Lists.newArrayList(result.getPrimaryResult().getLabel());
      AXES.forEach(axis -> cell.add(params.getParam(axis)));
      boolean isDefaultSolver = ProblemKind.TILT.defaultSolver().equals(params.getParam("solver"));
      (isDefaultSolver ? defaultSolverTimes : bestRivalTimes)
          .merge(cell, result.getPrimaryResult().getScore(), Math::min);
    }
    TextTable table = new TextTable("<>><<>>");
    table.addRow("method", "side", "events", "gaps", "shape", "seed", "jump / best rival");
    defaultSolverTimes.entrySet().stream()
        .filter(time -> bestRivalTimes.containsKey(time.getKey()))
        .map(
            time ->
                Map.entry(
                    time.getKey(),
                    time.getValue() / requireNonNull(bestRivalTimes.get(time.getKey()))))
        .sorted(Map.Entry.comparingByValue())
        .forEach(
            ratio ->
                table.addRow(
                    Stream.concat(
                            ratio.getKey().stream(),
                            Stream.of(Figures.threeDigits(ratio.getValue())))
                        .toArray(String[]::new)));
    return "\n" + String.join("\n", table.lines());
  }
}
