package org.tiltyard.compare.internal.report;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.compare.internal.cost.Formula;
import org.tiltyard.compare.internal.cost.Series;
import org.tiltyard.compare.internal.document.Section;
import org.tiltyard.compare.internal.document.Table;
import org.tiltyard.compare.internal.results.Estimate;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.io.internal.print.Spreadsheet;

/** How each solver's figures grow along one sweep, for the report and for {@code growth.csv}. */
record SweepGrowth(Sweep sweep) {
  private static final List<Measure> COSTS =
      List.of(Measure.INSTRUCTIONS, Measure.PYTHON_LINES, Measure.TIME);

  Section section() {
    List<List<String>> rows = new ArrayList<>();
    for (String solver : sweep.results().passedSolvers()) {
      Measure counted = Measure.ofCounts(sweep.results().entrant(solver));
      List<String> cells =
          List.of(
              formula(solver, counted).map(SweepGrowth::briefly).orElse(""),
              measured(solver, counted),
              formula(solver, Measure.MEMORY)
                  .filter(Formula::isDecided)
                  .map(Formula::toString)
                  .orElse(measured(solver, Measure.MEMORY)),
              measured(solver, Measure.TIME),
              remark(solver, counted));
      if (!String.join("", cells).isEmpty()) {
        rows.add(Table.row(solver, cells.stream()));
      }
    }
    List<String> text = Lists.newArrayList(range());
    COSTS.forEach(measure -> text.addAll(new Crossings(sweep, measure).all()));
    return new Section(
            "As " + sweep.letter() + " grows (" + sweep.axis() + ", " + sweep.shape() + ")",
            text,
            new Table(List.of("solver", "formula", "count", "peak memory", "time", "remark"), rows))
        .withCharts(
            Stream.concat(COSTS.stream(), Stream.of(Measure.EXPANDED, Measure.MEMORY))
                .flatMap(measure -> sweep.chart(measure).stream())
                .toList())
        .withParts(
            sweep.results().passedSolvers().stream()
                .filter(solver -> sweep.isOfFiles() || sweep.results().entrant(solver).own())
                .map(solver -> new DoublingTable(sweep, solver).section())
                .filter(Section::hasTable)
                .toList());
  }

  private String range() {
    return "%s runs from %s to %s%s."
        .formatted(
            sweep.letter(),
            Figures.count(sweep.loads().get(0).size()),
            Figures.count(requireNonNull(Iterables.getLast(sweep.loads())).size()),
            sweep.isOfFiles()
                ? " in " + sweep.loads().size() + " files"
                : "; the rest stays at " + sweep.loads().get(0).description());
  }

  /** A time has no formula, and neither has a count on files or from an earlier release. */
  private Optional<Formula> formula(String solver, Measure measure) {
    return sweep.results().growth().stream()
        .filter(
            each ->
                measure != Measure.TIME
                    && each.solver().equals(solver)
                    && each.axis().equals(sweep.axis())
                    && each.shape().equals(sweep.shape()))
        .findAny()
        .map(each -> measure == Measure.MEMORY ? each.peakBytes() : each.work());
  }

  /** Returns the figures that a slope comes from, unless there are fewer than two. */
  private Optional<Series> curve(String solver, Measure measure) {
    NavigableMap<Double, Estimate> values = sweep.values(solver, measure);
    // A slope from an amount that is too small to measure to one that is not would be made up, and
    // the sizes before that amount do not say how the memory grows after it.
    if (measure.isBytes() && values.values().stream().anyMatch(Sweep::isMeasurable)) {
      values.descendingMap().entrySet().stream()
          .filter(at -> !Sweep.isMeasurable(at.getValue()))
          .findFirst()
          .ifPresent(last -> values.headMap(last.getKey(), true).clear());
    }
    // Files of nearly one size differ mostly by chance, so only the largest of them is kept.
    for (Double size = sweep.isOfFiles() ? values.floorKey(Double.MAX_VALUE) : null;
        size != null;
        size = values.lowerKey(size)) {
      values.subMap(size / DoublingTable.LEAST_STEP, false, size, false).clear();
    }
    Series series = new Series();
    values.forEach((size, value) -> series.add(size, value.value()));
    return values.size() < 2 ? Optional.empty() : Optional.of(series);
  }

  private static String briefly(Formula formula) {
    return formula.isDecided() ? formula.toString() : "undecided";
  }

  /**
   * Returns the slope at the largest sizes, which is below a formula's if other work hides that.
   */
  private String measured(String solver, Measure measure) {
    Collection<Estimate> values = sweep.values(solver, measure).values();
    if (measure.isBytes() && values.stream().noneMatch(Sweep::isMeasurable)) {
      return values.isEmpty() ? "" : Figures.bytes(0);
    }
    String mark = measure.markOf(sweep.results(), solver);
    Double last = sweep.values(solver, measure).floorKey(Double.MAX_VALUE);
    String reach =
        last == null || last >= requireNonNull(Iterables.getLast(sweep.loads())).size()
            ? ""
            : " up to " + Figures.count(last);
    return curve(solver, measure)
        .map(curve -> "about " + sweep.letter() + "^" + curve.slope(1))
        .map(growth -> growth + reach + mark)
        .orElse("");
  }

  /** Says why there is no formula, or why a count of lines does not show it. */
  private String remark(String solver, Measure measure) {
    Formula formula = formula(solver, measure).orElse(null);
    boolean isPython = measure == Measure.PYTHON_LINES;
    if (formula == null) {
      return isPython ? Measure.unseenWork(sweep.results(), solver).orElse("") : "";
    }
    return formula.parts().stream()
        .filter(part -> isPython && part.constant() == 0 && !part.term().equals("1"))
        .map(
            part ->
                "inside a built-in at " + part.place() + ", which a count of lines does not show")
        .findFirst()
        .orElse(formula.doubt());
  }

  static String toCsv(Results results) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        List.of(
            "solver",
            "axis",
            "measure",
            "slope",
            "class",
            "doubling",
            "shape",
            "language",
            "remark"));
    for (Sweep sweep : Sweep.allOf(results)) {
      for (Measure measure : Iterables.concat(COSTS, List.of(Measure.MEMORY))) {
        for (String solver : sweep.solvers(measure)) {
          new SweepGrowth(sweep).csvRow(solver, measure).ifPresent(rows::add);
        }
      }
    }
    return Spreadsheet.toCsvForScripts(rows);
  }

  private Optional<List<String>> csvRow(String solver, Measure measure) {
    return curve(solver, measure)
        .map(
            curve ->
                List.of(
                    solver,
                    sweep.option(),
                    measure == Measure.MEMORY ? "memory" : measure.column,
                    curve.slope(2).toString(),
                    formula(solver, measure).map(Formula::growthClass).orElse(""),
                    String.format(Locale.ROOT, "%.2f", Math.pow(2, curve.slope(4).doubleValue())),
                    sweep.shape(),
                    sweep.results().entrant(solver).language(),
                    measure == Measure.TIME && sweep.results().keepsState(solver)
                        ? Results.WARM
                        : remark(solver, measure)));
  }
}
