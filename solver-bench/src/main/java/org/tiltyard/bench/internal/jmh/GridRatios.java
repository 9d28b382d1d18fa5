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

/** Sums up {@link TiltGridBenchmark}: the default solver's time over its best rival's. */
final class GridRatios {
  private static final List<String> AXES = List.of("side", "events", "gaps", "shape", "seed");

  private GridRatios() {}

  /** Returns a table with a row for each cell of the grid, the worst ratio last. */
  static String of(Collection<RunResult> results) {
    Map<List<String>, Double> own = new LinkedHashMap<>();
    Map<List<String>, Double> bestRival = new HashMap<>();
    for (RunResult result : results) {
      BenchmarkParams params = result.getParams();
      List<String> cell = Lists.newArrayList(result.getPrimaryResult().getLabel());
      AXES.forEach(axis -> cell.add(params.getParam(axis)));
      boolean isOwn = ProblemKind.TILT.defaultSolver().equals(params.getParam("solver"));
      (isOwn ? own : bestRival).merge(cell, result.getPrimaryResult().getScore(), Math::min);
    }
    TextTable table = new TextTable("<>><<>>");
    table.addRow("method", "side", "events", "gaps", "shape", "seed", "jump / best rival");
    own.entrySet().stream()
        .filter(time -> bestRival.containsKey(time.getKey()))
        .map(
            time ->
                Map.entry(
                    time.getKey(), time.getValue() / requireNonNull(bestRival.get(time.getKey()))))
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
