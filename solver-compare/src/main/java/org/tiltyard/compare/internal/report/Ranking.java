package org.tiltyard.compare.internal.report;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.tiltyard.compare.internal.document.Section;
import org.tiltyard.compare.internal.document.Table;
import org.tiltyard.compare.internal.results.Estimate;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.io.internal.print.Figures;

/** The solvers in order: by wins in a tournament, or else by time, or else by their counts. */
final class Ranking {
  private final Results results;
  private final Map<String, List<String>> rows = new LinkedHashMap<>();
  private final List<String> notes = new ArrayList<>();
  private final boolean isTimed;

  /** The workloads that count. Counts of the user's own sweeps have only their largest sizes. */
  private final List<Results.WorkloadInfo> ranked;

  Ranking(Results results) {
    this.results = results;
    isTimed = !results.measurements().isEmpty();
    boolean hasFiles = results.workloads().stream().anyMatch(Results.WorkloadInfo::isFile);
    List<Results.WorkloadInfo> headline =
        results.headline().stream()
            .filter(load -> hasFiles ? load.isFile() : load.ranked())
            .toList();
    ranked =
        isTimed || !headline.isEmpty()
            ? headline
            : Sweep.allOf(results).stream().map(sweep -> Iterables.getLast(sweep.loads())).toList();
    if (!results.tournament().isEmpty()) {
      byWins();
    } else if (isTimed) {
      by(Measure.TIME, "cold time");
    } else {
      by(Measure.INSTRUCTIONS, "operations");
      by(Measure.PYTHON_LINES, "lines of Python");
    }
    results
        .solvers()
        .forEach(solver -> rows.computeIfAbsent(solver.name(), name -> unranked(solver)));
  }

  Section section() {
    return new Section(
        notes.isEmpty() ? "Verdicts" : "Ranking",
        notes,
        new Table(
            List.of("solver", "rank", "verdict", "result", "remark"), List.copyOf(rows.values())));
  }

  private void by(Measure measure, String what) {
    List<String> solvers =
        results.passedSolvers().stream()
            .filter(solver -> measure.handicap(results, solver).isEmpty())
            .filter(
                solver ->
                    ranked.stream()
                        .anyMatch(load -> measure.of(results, load.title(), solver).isPresent()))
            .toList();
    List<Results.WorkloadInfo> shared =
        ranked.stream()
            .filter(
                load ->
                    solvers.stream()
                        .allMatch(solver -> measure.of(results, load.title(), solver).isPresent()))
            .toList();
    if (solvers.isEmpty() || shared.isEmpty()) {
      return;
    }
    Function<String, Estimate> mean =
        solver ->
            Estimate.average(
                shared.stream()
                    .map(load -> measure.of(results, load.title(), solver).orElseThrow())
                    .toList());
    notes.add(
        "By the "
            + (shared.size() == 1 ? "" : "geometric mean of the ")
            + what
            + " on "
            + inWords(shared)
            + ". "
            + measure.tieRule(Lists.transform(solvers, mean::apply)));
    place(
        solvers.stream()
            .sorted(Comparator.comparingDouble(solver -> mean.apply(solver).value()))
            .toList(),
        solver -> figure(solver, measure, mean.apply(solver)),
        (solver, better) -> {
          Estimate ratio = mean.apply(solver).dividedBy(mean.apply(better));
          return measure.isTie(ratio)
              ? ""
              : "takes " + factor(ratio) + (isTimed ? " as long as " : " as many as ") + better;
        },
        measure == Measure.PYTHON_LINES ? " in Python" : "");
  }

  private static String factor(Estimate ratio) {
    String factor = Figures.threeDigits(ratio.value()) + "x";
    if (Double.isNaN(ratio.spread())) {
      return factor;
    }
    String low = Figures.threeDigits(ratio.value() / ratio.spread());
    return factor + " (" + low + " to " + Figures.threeDigits(ratio.value() * ratio.spread()) + ")";
  }

  private String inWords(List<Results.WorkloadInfo> shared) {
    if (ranked.size() > 1 && shared.get(0).isFile()) {
      return shared.size() == ranked.size()
          ? "all " + ranked.size() + " files"
          : shared.size()
              + " of the "
              + ranked.size()
              + " files, since a solver has no figure for the rest";
    }
    return shared.stream()
        .map(load -> load.title() + " (" + load.description() + ")")
        .collect(joining("; "));
  }

  private String figure(String solver, Measure measure, Estimate value) {
    String unit = measure == Measure.PYTHON_LINES ? " lines" : "";
    return measure.text(value) + unit + measure.markOf(results, solver);
  }

  private void byWins() {
    long settings = results.tournament().stream().map(Results.Match::setting).distinct().count();
    Function<String, List<Results.Match>> matches =
        solver ->
            results.tournament().stream().filter(match -> match.solver().equals(solver)).toList();
    Function<String, WinRate> rate = solver -> WinRate.over(matches.apply(solver));
    notes.add("By the share of all the tournament's games won.");
    place(
        results.passedSolvers().stream()
            .filter(solver -> matches.apply(solver).size() == settings)
            .sorted(Comparator.comparingDouble(solver -> -rate.apply(solver).mean()))
            .toList(),
        solver -> rate.apply(solver) + " won",
        (solver, better) -> {
          WinRate gap = rate.apply(better).minus(rate.apply(solver));
          return gap.differsFromZero() ? "wins " + gap + " of the games fewer" : "";
        },
        "");
  }

  /** {@code gap} says how far a solver is behind a better one, and is empty if they tie. */
  private void place(
      List<String> order, UnaryOperator<String> figure, BinaryOperator<String> gap, String league) {
    int rank = 0;
    for (int at = 0; at < order.size(); at++) {
      String solver = order.get(at);
      // A tie is with the first of a rank, or else many small steps would add up to one tie.
      boolean isTied = at > 0 && gap.apply(solver, order.get(rank - 1)).isEmpty();
      rank = isTied ? rank : at + 1;
      boolean isShared =
          isTied || (at + 1 < order.size() && gap.apply(order.get(at + 1), solver).isEmpty());
      rows.put(
          solver,
          List.of(
              solver,
              rank + league + (isShared ? " (tie)" : ""),
              "AC",
              figure.apply(solver),
              at == 0 ? "" : gap.apply(solver, order.get(0))));
    }
  }

  /** Shows the figure on the first workload, or why there is none. */
  private List<String> unranked(Results.Entrant solver) {
    String name = solver.name();
    if (!solver.passed()) {
      return List.of(
          name,
          "",
          solver.verdict(),
          isTimed ? "no time" : "",
          solver.own() ? "" : solver.detail());
    }
    String load = ranked.isEmpty() ? "" : ranked.get(0).title();
    Measure measure = isTimed ? Measure.TIME : Measure.ofCounts(solver);
    return List.of(
        name,
        "",
        solver.verdict(),
        measure
            .of(results, load, name)
            .filter(any -> ranked.size() == 1)
            .map(value -> figure(name, measure, value))
            .orElse(""),
        measure
            .handicap(results, name)
            .map(why -> "not ranked, since " + why)
            .or(() -> measure.excuse(results, load, name))
            .orElse(""));
  }
}
