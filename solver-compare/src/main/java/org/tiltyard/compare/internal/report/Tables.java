package org.tiltyard.compare.internal.report;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.tiltyard.compare.internal.document.Grid;
import org.tiltyard.compare.internal.document.Section;
import org.tiltyard.compare.internal.document.Table;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.io.internal.print.Figures;

/** Every figure, in tables with a row for each workload and a column for each solver. */
record Tables(Results results) {
  private static final String DASH = "-";

  List<Section> all() {
    List<Section> tables = new ArrayList<>(headline());
    tables.add(of(Measure.ALLOCATED, results.headline()));
    for (Sweep sweep : Sweep.allOf(results)) {
      for (Measure measure : sweep.isOfFiles() ? new Measure[0] : Measure.values()) {
        Section table = of(measure, sweep.loads());
        tables.add(
            measure == Measure.PREPARED_TIME
                ? table.withCharts(sweep.chart(measure).stream().toList())
                : table);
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
    List<Results.WorkloadInfo> counted = results.measurements().isEmpty() ? unlessRanked : loads;
    boolean hasCosts =
        results.counts().stream().anyMatch(count -> count.expanded() > 0 || count.costRatio() > 1);
    return Stream.of(
            of(Measure.INSTRUCTIONS, counted),
            of(Measure.PYTHON_LINES, counted),
            of(Measure.EXPANDED, loads),
            matrix("Cost over the best", List.of(), hasCosts ? loads : List.of(), this::costCell),
            of(Measure.MEMORY, loads),
            of(Measure.TIME, unlessRanked),
            of(Measure.PREPARED_TIME, loads))
        .filter(Section::hasTable)
        .toList();
  }

  /** The reason for a missing figure stands above the table, where there is room for all of it. */
  Section of(Measure measure, List<Results.WorkloadInfo> loads) {
    Set<String> excuses = new LinkedHashSet<>();
    for (String solver : results.passedSolvers()) {
      for (Results.WorkloadInfo load : loads) {
        measure
            .excuse(results, load.title(), solver)
            .map(why -> why.startsWith(Results.NOT_RUN) ? "a call would pass the budget" : why)
            .ifPresent(why -> excuses.add(solver + ": " + why));
      }
    }
    return matrix(
        measure.title,
        excuses.isEmpty()
            ? List.of()
            : List.of("A dash marks a missing figure (" + String.join("; ", excuses) + ")."),
        loads,
        (load, solver) -> cell(measure, load, solver));
  }

  private String cell(Measure measure, String load, String solver) {
    return measure
        .of(results, load, solver)
        .map(figure -> measure.text(figure) + measure.markOf(results, solver))
        .orElse(measure.excuse(results, load, solver).isPresent() ? DASH : "");
  }

  private String costCell(String load, String solver) {
    return results
        .count(load, solver)
        .filter(Results.Count::isTaken)
        .map(count -> Figures.threeDigits(count.costRatio()) + "x")
        .orElse("");
  }

  private Section matrix(
      String title,
      List<String> notes,
      List<Results.WorkloadInfo> loads,
      BinaryOperator<String> cell) {
    boolean isSweep = !results.headline().containsAll(loads);
    Grid grid = new Grid();
    for (Results.WorkloadInfo load : loads) {
      String row = isSweep ? Figures.count(load.size()) : load.title();
      results.passedSolvers().forEach(name -> grid.put(row, name, cell.apply(load.title(), name)));
    }
    return new Section(
        title + (isSweep ? " by " + loads.get(0).axis() + ": " + loads.get(0).shape() : ""),
        notes,
        grid.toTable(isSweep ? loads.get(0).axis() : "workload"));
  }

  /** The best possible play is no solver, so it has wins and no turns. */
  List<Section> tournament() {
    Grid wins = new Grid();
    Grid turns = new Grid();
    for (Results.Match match : results.tournament()) {
      wins.put(match.setting(), match.solver(), new WinRate(match.winRates()).toString());
      if (results.passedSolvers().contains(match.solver())) {
        String thinking = Figures.duration(match.thinking() / 1e6);
        turns.put(match.setting(), match.solver(), Figures.count(match.turns()) + ", " + thinking);
      }
    }
    return List.of(
        Section.of(
            "Wins",
            "The share of the same seeded games that each won, and the best possible on average.",
            wins.toTable("maze")),
        Section.of(
            "Turns and thinking",
            "For a game: its turns, and the time in the strategy's code.",
            turns.toTable("maze")));
  }
}
