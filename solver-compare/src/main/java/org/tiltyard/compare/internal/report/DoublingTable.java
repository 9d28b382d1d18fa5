package org.tiltyard.compare.internal.report;

import com.google.common.collect.Lists;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import org.tiltyard.compare.internal.document.Section;
import org.tiltyard.compare.internal.document.Table;
import org.tiltyard.compare.internal.results.Estimate;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.io.internal.print.Figures;

/** One solver's cost at each size of a sweep, with the ratio to the row before and the exponent. */
record DoublingTable(Sweep sweep, String solver) {
  /** Between sizes that are closer than this, an exponent would only magnify chance. */
  static final double LEAST_STEP = 1.2;

  Section section() {
    Measure counted = Measure.ofCounts(sweep.results().entrant(solver));
    NavigableMap<Double, Estimate> counts = sweep.values(solver, counted);
    NavigableMap<Double, Estimate> times = sweep.values(solver, Measure.TIME);
    boolean sharesSizes = sweep.bySize().size() < sweep.loads().size();
    List<List<String>> rows = new ArrayList<>();
    sweep
        .bySize()
        .forEach(
            (size, loads) -> {
              List<String> row =
                  Lists.newArrayList(Figures.count(size), sharesSizes ? "" + loads.size() : "");
              row.addAll(cells(counted, counts, size));
              row.addAll(cells(Measure.TIME, times, size));
              row.add(excuse(loads, counted).or(() -> excuse(loads, Measure.TIME)).orElse(""));
              rows.add(row);
            });
    String time = "time" + Measure.TIME.markOf(sweep.results(), solver);
    return Section.of(
        solver + " by " + sweep.axis(),
        "",
        new Table(
            List.of(
                sweep.letter(),
                "files",
                counted.unit,
                "ratio",
                "exponent",
                time,
                "ratio",
                "exponent",
                "remark"),
            counts.isEmpty() && times.isEmpty() ? List.of() : rows));
  }

  private Optional<String> excuse(List<Results.WorkloadInfo> loads, Measure measure) {
    return loads.stream()
        .flatMap(load -> measure.excuse(sweep.results(), load.title(), solver).stream())
        .findFirst();
  }

  private static List<String> cells(
      Measure measure, NavigableMap<Double, Estimate> values, double size) {
    Estimate value = values.get(size);
    Map.Entry<Double, Estimate> before = values.lowerEntry(size);
    if (value == null || before == null) {
      return List.of(value == null ? "" : measure.text(value), "", "");
    }
    Estimate ratio = value.dividedBy(before.getValue());
    double step = size / before.getKey();
    return List.of(
        measure.text(value),
        Figures.threeDigits(ratio.value()),
        step < LEAST_STEP
            ? ""
            : BigDecimal.valueOf(ratio.logMean() / Math.log(step))
                .setScale(2, RoundingMode.HALF_UP)
                .toString());
  }
}
