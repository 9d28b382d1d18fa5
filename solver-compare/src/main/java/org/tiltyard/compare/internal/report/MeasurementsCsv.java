package org.tiltyard.compare.internal.report;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tiltyard.compare.internal.results.Estimate;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.io.internal.print.Spreadsheet;

/** {@code measurements.csv}: a row for each figure of a run. */
final class MeasurementsCsv {
  private static final List<String> HEADER =
      List.of(
          "solver", "workload", "size", "measure", "value", "unit", "axis", "mode", "low", "high");

  private MeasurementsCsv() {}

  static String of(Results results) throws IOException {
    List<List<String>> rows = new ArrayList<>(List.of(HEADER));
    for (String solver : results.passedSolvers()) {
      for (Results.WorkloadInfo load : results.workloads()) {
        for (Measure measure : Measure.values()) {
          Optional<Results.Measurement> timing = measure.timing(results, load.title(), solver);
          for (Estimate figure : measure.of(results, load.title(), solver).stream().toList()) {
            rows.add(
                List.of(
                    solver,
                    load.title(),
                    load.size() == 0 && !load.isFile() ? "" : number(load.size()),
                    measure.column,
                    number(figure.value()),
                    measure.unit,
                    load.axis(),
                    timing.map(Results.Measurement::mode).orElse(""),
                    number(figure.value() / figure.spread()),
                    number(figure.value() * figure.spread())));
          }
        }
      }
    }
    return Spreadsheet.toCsvForScripts(rows);
  }

  /** Returns up to four decimals with no exponent or separator, and nothing for NaN. */
  static String number(double value) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value)
            .setScale(4, RoundingMode.HALF_UP)
            .stripTrailingZeros()
            .toPlainString()
        : "";
  }
}
