package org.tiltyard.bench.internal.report;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.bench.internal.results.Estimate;
import org.tiltyard.bench.internal.results.Growth;
import org.tiltyard.bench.internal.results.Results;
import org.tiltyard.io.internal.Figures;

/** The tables of a report. */
final class Tables {
  private final Results results;
  private final List<String> solvers;

  Tables(Results results) {
    this.results = results;
    solvers = results.passedSolvers();
  }

  /** Returns the tables that have any rows. */
  List<Table> summary(Optional<Results> baseline) {
    List<Table> tables = Lists.newArrayList(new Ranking(results).table());
    tables.addAll(new TournamentTables(results).all());
    tables.add(
        matrix(
            "Time for a call",
            "Cold: all the work on the maze is included.",
            results.headline(),
            "cold",
            this::timeCell));
    tables.add(
        matrix(
            "Time beside the fastest",
            "A tie is a ratio whose interval includes 1.",
            results.headline(),
            "cold",
            this::ratioCell));
    tables.add(
        matrix(
            "Time on a prepared maze",
            "For the solvers that prepare.",
            results.headline(),
            "prepared",
            this::timeCell));
    // The floor is a yardstick only for 10^4 events.
    if (results.problem().equals(ProblemKind.TILT.name()) && !results.floor().isEmpty()) {
      List<Results.WorkloadInfo> classic =
          results.headline().stream().filter(Results.WorkloadInfo::ranked).toList();
      tables.add(
          matrix(
              "Time beside the floor",
              "Cold, and then prepared. The floor is 10^4 dependent loads.",
              classic,
              "cold",
              this::floorCell));
    }
    tables.add(
        matrix(
            "Bytes allocated in a call",
            "Cold. For a very slow call, up to a few kilobytes are JMH's own.",
            results.headline(),
            "cold",
            each -> each.runs().isEmpty() ? "" : Figures.count(each.bytes())));
    baseline.ifPresent(old -> tables.add(BaselineTable.of(results, old)));
    tables.add(
        growth(
            Sweep.allOf(results).stream()
                .filter(
                    sweep ->
                        sweep.mode().equals("cold")
                            && sweep.shape().equals(Sweep.allOf(results).get(0).shape()))
                .toList()));
    return tables.stream().filter(table -> !table.rows().isEmpty()).toList();
  }

  Table sweep(Sweep sweep) {
    return matrix(
        sweep.title(),
        sweep.loads().get(0).description(),
        sweep.loads(),
        sweep.mode(),
        each ->
            timeCell(each)
                + (each.runs().isEmpty() ? "" : ", " + Figures.count(each.bytes()) + " B"));
  }

  private Table matrix(
      String title,
      String note,
      List<Results.WorkloadInfo> loads,
      String mode,
      Function<Results.Measurement, String> cell) {
    List<String> columns =
        solvers.stream()
            .filter(
                solver ->
                    loads.stream()
                        .anyMatch(load -> results.find(load.title(), solver, mode).isPresent()))
            .toList();
    List<List<String>> rows =
        loads.stream()
            .filter(
                load ->
                    columns.stream()
                        .anyMatch(solver -> results.find(load.title(), solver, mode).isPresent()))
            .map(
                load ->
                    Table.row(
                        load.axis().isEmpty() ? load.title() : Figures.count(load.size()),
                        columns.stream()
                            .map(
                                solver ->
                                    results.find(load.title(), solver, mode).map(cell).orElse(""))))
            .toList();
    return new Table(
        title,
        note,
        Table.row(
            loads.isEmpty() || loads.get(0).axis().isEmpty() ? "workload" : loads.get(0).axis(),
            columns.stream()),
        rows);
  }

  private String timeCell(Results.Measurement measurement) {
    return measurement.time().map(EstimateText::time).orElse(measurement.note());
  }

  private String floorCell(Results.Measurement cold) {
    return Stream.of("cold", "prepared")
        .flatMap(mode -> results.time(cold.workload(), cold.solver(), mode).stream())
        .map(time -> EstimateText.ratio(time.dividedBy(Estimate.ofRuns(results.floor()))))
        .collect(joining(", "));
  }

  private String ratioCell(Results.Measurement measurement) {
    return measurement
        .time()
        .map(
            time -> {
              Estimate best =
                  solvers.stream()
                      .flatMap(
                          solver -> results.time(measurement.workload(), solver, "cold").stream())
                      .min(Comparator.comparingDouble(Estimate::value))
                      .orElseThrow();
              return best.equals(time) ? "fastest" : EstimateText.ratioOrTie(time.dividedBy(best));
            })
        .orElse("");
  }

  Table growth(List<Sweep> sweeps) {
    List<List<String>> rows = new ArrayList<>();
    for (Sweep sweep : sweeps) {
      for (String solver : sweep.solvers()) {
        Stream<String> cells =
            sweep
                .growth(solver)
                .map(
                    fit ->
                        Stream.of(
                            String.format(Locale.ROOT, "%.2f", fit.slope()),
                            Figures.threeDigits(fit.doublingRatio()) + "x",
                            classes(fit),
                            "+-" + Figures.count(100 * fit.misfit()) + "%"))
                .orElse(Stream.of("", "", "too few sizes", ""));
        rows.add(Table.row(sweep.title(), Stream.concat(Stream.of(solver), cells)));
      }
    }
    return new Table(
        "Growth",
        "The slope and the doubling ratio are over the larger sizes. The class is the best fit of a"
            + " + b f(n) to all of them, but for small ones that spoil it.",
        List.of("as n grows", "solver", "slope", "doubling", "class", "fit"),
        rows);
  }

  private static String classes(Growth fit) {
    String named = fit.classes().stream().map(name -> "O(" + name + ")").collect(joining(" or "));
    return named
        + (fit.misfit() > 0.5
            ? ", but none fits well"
            : fit.classes().size() > 1 ? ": cannot tell" : "");
  }
}
