package org.tiltyard.compare.internal.report;

import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tiltyard.compare.internal.experiment.Workload;
import org.tiltyard.compare.internal.results.Estimate;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.io.internal.print.Spreadsheet;

/**
 * {@code results.csv}: a row for each solver that failed, then one for each time, and then one for
 * each count that has no time.
 */
final class ResultsCsv {
  private ResultsCsv() {}

  /** A new column goes last, because scripts may read the others by position. */
  private static ImmutableMap<String, Function<Results.Measurement, String>> columns(
      Results results) {
    return ImmutableMap.of(
        "workload", Results.Measurement::workload,
        "solver", Results.Measurement::solver,
        "mode", Results.Measurement::mode,
        "microseconds", each -> figure(each, Estimate::value),
        "low", each -> figure(each, time -> time.value() / time.spread()),
        "high", each -> figure(each, time -> time.value() * time.spread()),
        "bytes", each -> bytes(results, each),
        "note", Results.Measurement::note,
        "median", each -> figure(each, time -> each.median()));
  }

  static String of(Results results) throws IOException {
    List<String> header = new ArrayList<>(columns(results).keySet());
    Measure.COUNTED.forEach(
        each -> header.add(each == Measure.PYTHON_LINES ? each.unit : each.column));
    List<List<String>> rows = new ArrayList<>(List.of(header));
    for (Results.Entrant solver : results.solvers()) {
      if (!solver.passed()) {
        String note = solver.verdict() + ": " + solver.detail();
        rows.add(row(results, new Results.Measurement("", solver.name(), "", List.of(), 0, note)));
      }
    }
    results.measurements().forEach(each -> rows.add(row(results, each)));
    for (Results.Count count : results.counts()) {
      if (results.unprepared(count.workload(), count.solver()).isEmpty()) {
        rows.add(
            row(
                results,
                new Results.Measurement(
                    count.workload(), count.solver(), "", List.of(), 0, count.note())));
      }
    }
    return Spreadsheet.toCsv(rows);
  }

  private static List<String> row(Results results, Results.Measurement call) {
    return Stream.concat(
            columns(results).values().stream().map(column -> column.apply(call)),
            Measure.COUNTED.stream()
                .map(
                    measure ->
                        measure
                            .of(results, call.workload(), call.solver())
                            .filter(any -> !call.mode().equals(Workload.PREPARED))
                            .map(count -> MeasurementsCsv.number(count.value()))
                            .orElse("")))
        .toList();
  }

  /** Only JMH measures what a timed call allocates, and a time from elsewhere stores a zero. */
  private static String bytes(Results results, Results.Measurement measurement) {
    return measurement.runs().isEmpty() || !results.entrant(measurement.solver()).isTimedByJmh()
        ? ""
        : String.valueOf(Math.round(measurement.bytes()));
  }

  private static String figure(Results.Measurement measurement, Function<Estimate, Double> part) {
    return measurement
        .time()
        .map(part)
        .filter(Double::isFinite)
        .map(value -> String.format(Locale.ROOT, "%.3f", value))
        .orElse("");
  }
}
