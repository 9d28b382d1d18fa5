package org.tiltyard.compare.internal.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.compare.internal.experiment.Workload;
import org.tiltyard.compare.internal.results.Estimate;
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
        Section prepared = prepared(loads);
        tables.add(
            new Section(prepared.title(), prepared.paragraphs(), prepared.table(), sweep.charts()));
      }
    }
    return tables.stream().filter(Section::hasTable).toList();
  }

  /** With one workload, the ranking already has the figure that it goes by. */
  List<Section> headline() {
    List<Results.WorkloadInfo> loads = results.headline();
    List<Results.WorkloadInfo> unlessRanked =
        loads.size() == 1 && loads.get(0).ranked() && results.tournament().isEmpty()
            ? List.of()
            : loads;
    boolean hasRoutes =
        results.counts().stream().anyMatch(count -> count.expanded() > 0 || count.costRatio() > 1);
    return Stream.of(
            operations(results.measurements().isEmpty() ? unlessRanked : loads),
            counts(
                "States expanded",
                loads,
                count -> count.expanded() > 0 ? Figures.count(count.expanded()) : ""),
            counts(
                "Cost over the best route's",
                hasRoutes ? loads : List.of(),
                count -> count.isTaken() ? Figures.threeDigits(count.costRatio()) + "x" : ""),
            peaks(loads),
            times(unlessRanked),
            timed(
                "Time beside the fastest",
                "A tie is a ratio whose interval includes 1.",
                unlessRanked,
                this::ratioCell),
            prepared(loads),
            floor(),
            timed(
                "Bytes allocated in a timed call",
                "For a very slow call, up to a few kilobytes are JMH's own.",
                loads,
                each ->
                    !each.runs().isEmpty() && results.entrant(each.solver()).isTimedByJmh()
                        ? Figures.count(each.bytes()) + warmth(each)
                        : ""))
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
    return timed("Time for a call", "", loads, Tables::timeCell);
  }

  private Section prepared(List<Results.WorkloadInfo> loads) {
    return matrix(
        "Time on a prepared maze",
        "",
        loads,
        (load, solver) -> results.find(load, solver, Workload.PREPARED).map(Tables::timeCell));
  }

  /** The floor is a yardstick only for 10^4 events. */
  private Section floor() {
    if (!results.problem().equals(ProblemKind.TILT.name()) || results.floor().isEmpty()) {
      return Section.of("", "", Table.NONE);
    }
    Estimate floor = Estimate.ofRuns(results.floor());
    return timed(
        "Time beside the floor",
        "The floor, 10^4 dependent loads, took "
            + EstimateText.time(floor)
            + ". That is the best case for one look-up for each"
            + " of 10^4 events. The first ratio is cold, and any second one prepared.",
        results.headline().stream().filter(Results.WorkloadInfo::ranked).toList(),
        each ->
            Stream.of(Results.COLD, Workload.PREPARED)
                .flatMap(
                    mode ->
                        results.time(each.workload(), each.solver(), mode).stream()
                            .map(time -> EstimateText.ratio(time.dividedBy(floor))))
                .collect(joining(", ")));
  }

  private Section counts(
      String title, List<Results.WorkloadInfo> loads, Function<Results.Count, String> cell) {
    return matrix(title, "", loads, (load, solver) -> results.count(load, solver).map(cell));
  }

  private Section timed(
      String title,
      String note,
      List<Results.WorkloadInfo> loads,
      Function<Results.Measurement, String> cell) {
    return matrix(title, note, loads, (load, solver) -> results.unprepared(load, solver).map(cell));
  }

  private Section matrix(
      String title,
      String note,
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
            note,
            rows.stream().anyMatch(row -> row.contains(DASH))
                ? "A dash marks a call that was not made, since it would pass the budget."
                : ""),
        new Table(Table.row(isSweep ? loads.get(0).axis() : "workload", solvers.stream()), rows),
        List.of());
  }

  private static String warmth(Results.Measurement measurement) {
    return measurement.mode().equals(Results.WARM) ? ", warm" : "";
  }

  private static String timeCell(Results.Measurement measurement) {
    return measurement
        .time()
        .map(
            time ->
                EstimateText.time(time)
                    + warmth(measurement)
                    + (measurement.note().isEmpty() ? "" : ", " + measurement.note()))
        .orElse(measurement.note());
  }

  private String ratioCell(Results.Measurement measurement) {
    return results
        .time(measurement.workload(), measurement.solver(), Results.COLD)
        .map(
            time -> {
              Estimate best =
                  results.passedSolvers().stream()
                      .flatMap(
                          solver ->
                              results.time(measurement.workload(), solver, Results.COLD).stream())
                      .min(Comparator.comparingDouble(Estimate::value))
                      .orElseThrow();
              return best.equals(time) ? "fastest" : EstimateText.ratioOrTie(time.dividedBy(best));
            })
        .orElse("");
  }
}
