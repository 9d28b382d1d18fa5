package org.tiltyard.compare.internal.report;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.compare.internal.results.Estimate;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.io.internal.print.Figures;

/** The tables of a report. */
final class Tables {
  private final Results results;
  private final List<String> solvers;

  Tables(Results results) {
    this.results = results;
    solvers = results.passedSolvers();
  }

  /** Returns the tables that say what was found. Some may have no rows. */
  List<Table> main(Optional<Results> baseline) {
    List<Table> tables = Lists.newArrayList(new Ranking(results).table());
    tables.addAll(new TournamentTables(results).all());
    tables.add(new GrowthTable(results).table());
    baseline.ifPresent(old -> tables.add(BaselineTable.of(results, old)));
    return tables;
  }

  /** Returns the tables of each headline workload's figures. Some may have no rows. */
  List<Table> appendix() {
    List<Table> tables = new ArrayList<>(new CountTables(results).headline());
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
            // With one workload, this table would repeat the ranking.
            results.headline().size() > 1 ? results.headline() : List.of(),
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
              "Cold, and then prepared for a solver that prepares. The floor is 10^4 dependent"
                  + " loads.",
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
            each -> hasBytes(each) ? Figures.count(each.bytes()) : ""));
    return tables;
  }

  Table sweep(Sweep sweep) {
    return matrix(
        "Time by " + sweep.title(),
        sweep.loads().get(0).description(),
        sweep.loads(),
        sweep.mode(),
        each -> timeCell(each) + (hasBytes(each) ? ", " + Figures.count(each.bytes()) + " B" : ""));
  }

  private Table matrix(
      String title,
      String note,
      List<Results.WorkloadInfo> loads,
      String mode,
      Function<Results.Measurement, String> cell) {
    return Table.byWorkload(
        title,
        note,
        loads,
        solvers,
        (load, solver) -> results.find(load, solver, mode).map(cell).orElse(""));
  }

  private boolean hasBytes(Results.Measurement measurement) {
    return !measurement.runs().isEmpty() && results.entrant(measurement.solver()).isTimedByJmh();
  }

  private String timeCell(Results.Measurement measurement) {
    return measurement
        .time()
        .map(
            time ->
                EstimateText.time(time)
                    + (measurement.note().isEmpty() ? "" : ", " + measurement.note()))
        .orElse(measurement.note());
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
}
