package org.tiltyard.compare.internal.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tiltyard.compare.internal.document.Section;
import org.tiltyard.compare.internal.document.Table;
import org.tiltyard.compare.internal.experiment.Workload;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.io.internal.print.Figures;

/** Every figure, in tables with a row for each workload and a column for each solver. */
record Tables(Results results) {
  private static final String DASH = "-";

  List<Section> all() {
    List<Section> tables = new ArrayList<>(headline());
    for (Sweep sweep : Sweep.allOf(results)) {
      List<Results.WorkloadInfo> loads = sweep.loads();
      if (sweep.isCold()) {
        tables.addAll(List.of(operations(loads), peaks(loads), times(loads)));
      } else {
        tables.add(prepared(loads).withCharts(sweep.charts()));
      }
    }
    List<List<String>> described =
        results.headline().stream().map(load -> List.of(load.title(), load.description())).toList();
    tables.add(Section.of("Workloads", "", new Table(List.of("workload", "problems"), described)));
    return tables.stream().filter(Section::hasTable).toList();
  }

  /** With one workload, the ranking already has the figure that it goes by. */
  List<Section> headline() {
    List<Results.WorkloadInfo> loads = results.headline();
    List<Results.WorkloadInfo> unlessRanked =
        loads.size() == 1 && loads.get(0).ranked() && results.tournament().isEmpty()
            ? List.of()
            : loads;
    boolean hasCosts =
        results.counts().stream().anyMatch(count -> count.expanded() > 0 || count.costRatio() > 1);
    return Stream.of(
            operations(results.measurements().isEmpty() ? unlessRanked : loads),
            counts(
                "States expanded",
                loads,
                count -> count.expanded() > 0 ? Figures.count(count.expanded()) : ""),
            counts(
                "Cost over the best",
                hasCosts ? loads : List.of(),
                count -> count.isTaken() ? Figures.threeDigits(count.costRatio()) + "x" : ""),
            peaks(loads),
            times(unlessRanked),
            prepared(loads))
        .filter(Section::hasTable)
        .toList();
  }

  Section operations(List<Results.WorkloadInfo> loads) {
    return counts(
        "Operations",
        loads,
        count ->
            count.isTaken()
                ? Figures.count(count.operations())
                    + (Measure.ofCounts(results.entrant(count.solver())) == Measure.PYTHON_LINES
                        ? " lines"
                        : "")
                : count.note());
  }

  private Section peaks(List<Results.WorkloadInfo> loads) {
    return counts(
        "Peak bytes",
        loads,
        count -> count.repeat() == null ? "" : Figures.exact(count.repeat().peakBytes()));
  }

  private Section times(List<Results.WorkloadInfo> loads) {
    return matrix(
        "Time for a call",
        loads,
        (load, solver) -> results.unprepared(load, solver).map(Tables::timeCell));
  }

  private Section prepared(List<Results.WorkloadInfo> loads) {
    return matrix(
        "Time on a prepared maze",
        loads,
        (load, solver) -> results.find(load, solver, Workload.PREPARED).map(Tables::timeCell));
  }

  private Section counts(
      String title, List<Results.WorkloadInfo> loads, Function<Results.Count, String> cell) {
    return matrix(title, loads, (load, solver) -> results.count(load, solver).map(cell));
  }

  private Section matrix(
      String title,
      List<Results.WorkloadInfo> loads,
      BiFunction<String, String, Optional<String>> cell) {
    List<String> solvers = results.passedSolvers();
    List<List<String>> rows =
        loads.stream()
            .map(
                load ->
                    Table.row(
                        load.axis().isEmpty() ? load.title() : Figures.count(load.size()),
                        solvers.stream()
                            .map(
                                solver ->
                                    cell.apply(load.title(), solver)
                                        .map(text -> text.startsWith(Results.NOT_RUN) ? DASH : text)
                                        .orElse(""))))
            .filter(row -> row.stream().skip(1).anyMatch(text -> !text.isEmpty()))
            .toList();
    boolean isSweep = !loads.isEmpty() && !loads.get(0).axis().isEmpty();
    return new Section(
        title + (isSweep ? " by " + loads.get(0).axis() + ": " + loads.get(0).shape() : ""),
        List.of(
            rows.stream().anyMatch(row -> row.contains(DASH))
                ? "A dash marks a call that was not made, since it would pass the budget."
                : ""),
        new Table(Table.row(isSweep ? loads.get(0).axis() : "workload", solvers.stream()), rows));
  }

  private static String timeCell(Results.Measurement measurement) {
    return measurement
        .time()
        .map(
            time ->
                EstimateText.time(time)
                    + (measurement.mode().equals(Results.WARM) ? ", warm" : "")
                    + (measurement.note().isEmpty() ? "" : ", " + measurement.note()))
        .orElse(measurement.note());
  }
}
