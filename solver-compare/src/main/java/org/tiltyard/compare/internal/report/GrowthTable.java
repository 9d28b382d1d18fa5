package org.tiltyard.compare.internal.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.compare.internal.results.Growth;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.io.internal.print.Spreadsheet;

/** Each solver's slope and growth class on each sweep, as a table and as {@code growth.csv}. */
record GrowthTable(Results results) {
  Table table() {
    List<List<String>> rows = new ArrayList<>();
    for (Sweep sweep : Sweep.coldOf(results)) {
      for (String solver : results.passedSolvers()) {
        Optional<Growth> counted = sweep.countedGrowth(solver);
        Optional<Growth> timed = sweep.growth(solver, Measure.TIME);
        sweep
            .bestGrowth(solver)
            .ifPresent(
                best ->
                    rows.add(
                        Table.row(
                            sweep.axis() + ", " + sweep.shape(),
                            Stream.of(
                                solver,
                                best.growthClass().map(String::valueOf).orElse(""),
                                counted.map(GrowthTable::figures).orElse(""),
                                timed.map(GrowthTable::figures).orElse(""),
                                best.growthClass().isPresent()
                                    ? ""
                                    : sweep.suggestedSweep(solver)))));
      }
    }
    return new Table(
            "Growth",
            "The slope is on log-log axes, over the larger sizes, and the ratio is what doubling n"
                + " then costs. A class is named only where the points tell it from its"
                + " neighbours.",
            List.of(
                "as n grows",
                "solver",
                "class",
                "counts: slope, doubling",
                "time: slope, doubling",
                "to decide, try"),
            rows)
        .withoutEmptyColumns();
  }

  private static String figures(Growth growth) {
    return slope(growth) + ", " + Figures.threeDigits(growth.doublingRatio()) + "x";
  }

  private static String slope(Growth growth) {
    return String.format(Locale.ROOT, "%.2f", growth.slope()).replace("-0.00", "0.00");
  }

  String toCsv() throws IOException {
    List<List<String>> rows =
        new ArrayList<>(
            List.of(
                List.of(
                    "solver",
                    "axis",
                    "measure",
                    "slope",
                    "class",
                    "doubling",
                    "shape",
                    "language",
                    "to_decide")));
    for (Sweep sweep : Sweep.coldOf(results)) {
      for (Measure measure : Measure.values()) {
        for (String solver : sweep.solvers(measure)) {
          sweep
              .growth(solver, measure)
              .ifPresent(
                  growth ->
                      rows.add(
                          List.of(
                              solver,
                              sweep.option(),
                              measure.column,
                              slope(growth),
                              growth.growthClass().map(String::valueOf).orElse(""),
                              String.format(Locale.ROOT, "%.2f", growth.doublingRatio()),
                              sweep.shape(),
                              results.entrant(solver).language(),
                              growth.growthClass().isPresent()
                                  ? ""
                                  : sweep.suggestedSweep(solver).replace("--sweep ", ""))));
        }
      }
    }
    return Spreadsheet.toCsvForScripts(rows);
  }
}
