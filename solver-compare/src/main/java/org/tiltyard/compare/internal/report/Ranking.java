package org.tiltyard.compare.internal.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tiltyard.compare.internal.results.Estimate;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.io.internal.print.Printable;

/** The solvers in order: by wins where there was a tournament, and otherwise by speed. */
final class Ranking {
  /** A solver, its figure, and how it compares with the leader. */
  private record Place(String solver, String figure, String behind, boolean tiedWithPrevious) {}

  private final Results results;
  private final List<Place> places;

  Ranking(Results results) {
    this.results = results;
    places = results.tournament().isEmpty() ? bySpeed() : byWins();
  }

  private List<Place> bySpeed() {
    List<String> ranked =
        results.headline().stream()
            .filter(Results.WorkloadInfo::ranked)
            .map(Results.WorkloadInfo::title)
            .toList();
    List<String> timed =
        results.passedSolvers().stream()
            .filter(solver -> !isInexact(solver))
            .filter(
                solver ->
                    ranked.stream()
                        .anyMatch(load -> results.time(load, solver, "cold").isPresent()))
            .toList();
    List<String> shared =
        ranked.stream()
            .filter(
                load ->
                    timed.stream()
                        .allMatch(solver -> results.time(load, solver, "cold").isPresent()))
            .toList();
    if (shared.isEmpty()) {
      return List.of();
    }
    Function<String, Estimate> mean =
        solver ->
            Estimate.average(
                shared.stream()
                    .map(load -> results.time(load, solver, "cold").orElseThrow())
                    .toList());
    List<String> order =
        timed.stream()
            .sorted(Comparator.comparingDouble(solver -> mean.apply(solver).value()))
            .toList();
    List<Place> found = new ArrayList<>();
    for (int at = 0; at < order.size(); at++) {
      Estimate time = mean.apply(order.get(at));
      Estimate ratio = time.dividedBy(mean.apply(order.get(0)));
      String behind =
          at == 0
              ? ""
              : ratio.differsFromOne() ? "takes " + EstimateText.ratio(ratio) + " as long" : "ties";
      found.add(
          new Place(
              order.get(at),
              EstimateText.time(time),
              behind,
              at > 0 && !time.dividedBy(mean.apply(order.get(at - 1))).differsFromOne()));
    }
    return found;
  }

  /**
   * Returns whether the solver gave a route that is not the cheapest. Such a solver has done an
   * easier job, so its time is not ranked against the others.
   */
  private boolean isInexact(String solver) {
    return results.counts().stream()
        .anyMatch(count -> count.solver().equals(solver) && count.costRatio() > 1);
  }

  private String whyUnranked(Results.Entrant solver) {
    if (!solver.passed()) {
      return solver.detail();
    }
    if (isInexact(solver.name())) {
      return "not ranked, since its routes are not the cheapest";
    }
    return results.workloads().stream()
            .anyMatch(load -> results.declines(load.title(), solver.name()))
        ? Results.DECLINES
        : "";
  }

  private List<Place> byWins() {
    long settings = results.tournament().stream().map(Results.Match::setting).distinct().count();
    Function<String, List<Results.Match>> matches =
        solver ->
            results.tournament().stream().filter(match -> match.solver().equals(solver)).toList();
    Function<String, WinRate> rate = solver -> WinRate.over(matches.apply(solver));
    List<String> order =
        results.passedSolvers().stream()
            .filter(solver -> matches.apply(solver).size() == settings)
            .sorted(Comparator.comparingDouble(solver -> -rate.apply(solver).mean()))
            .toList();
    List<Place> found = new ArrayList<>();
    for (int at = 0; at < order.size(); at++) {
      WinRate own = rate.apply(order.get(at));
      WinRate gap = rate.apply(order.get(0)).minus(own);
      String behind =
          at == 0 ? "" : gap.differsFromZero() ? "wins " + gap + " of the games fewer" : "ties";
      found.add(
          new Place(
              order.get(at),
              own + " won",
              behind,
              at > 0 && !rate.apply(order.get(at - 1)).minus(own).differsFromZero()));
    }
    return found;
  }

  String conclusion() {
    String failed =
        results.solvers().stream()
            .filter(entrant -> !entrant.passed())
            .map(entrant -> entrant.name() + " (" + entrant.verdict() + ")")
            .collect(joining(", "));
    String untimed = failed.isEmpty() ? "" : " Not right, and so not timed: " + failed + ".";
    if (results.measurements().isEmpty() && !results.counts().isEmpty()) {
      return "The operations were counted, and nothing was timed." + untimed;
    }
    if (places.isEmpty()) {
      return "No solver could be ranked." + untimed;
    }
    String lead =
        places.get(0).solver()
            + (results.tournament().isEmpty() ? " is fastest, with " : " is best, with ")
            + places.get(0).figure();
    return Printable.line(
        lead
            + places.stream()
                .skip(1)
                .map(place -> "; " + place.solver() + " " + place.behind())
                .collect(joining())
            + "."
            + untimed);
  }

  Table table() {
    List<List<String>> rows = new ArrayList<>();
    int rank = 0;
    for (Place place : places) {
      rank = place.tiedWithPrevious() ? rank : rows.size() + 1;
      rows.add(
          Table.row(
              place.solver(),
              Stream.of(
                  rank + (place.tiedWithPrevious() ? " (tie)" : ""),
                  "AC",
                  place.figure()
                      + (results.entrant(place.solver()).isTimedByJmh() ? "" : ", not JMH"),
                  place.behind())));
    }
    results.solvers().stream()
        .filter(
            entrant -> places.stream().noneMatch(place -> place.solver().equals(entrant.name())))
        .forEach(
            entrant ->
                rows.add(
                    Table.row(
                        entrant.name(),
                        Stream.of(
                            "",
                            entrant.verdict(),
                            results.measurements().isEmpty() || isInexact(entrant.name())
                                ? ""
                                : "no time",
                            whyUnranked(entrant)))));
    String note =
        results.tournament().isEmpty()
            ? "By the geometric mean of the cold times on: "
                + results.headline().stream()
                    .filter(Results.WorkloadInfo::ranked)
                    .map(Results.WorkloadInfo::title)
                    .filter(
                        load ->
                            places.stream()
                                .allMatch(
                                    place ->
                                        results.time(load, place.solver(), "cold").isPresent()))
                    .collect(joining(", "))
                + "."
            : "By the share of all the tournament's games won.";
    return new Table(
            places.isEmpty() ? "Verdicts" : "Ranking",
            places.isEmpty() ? "" : note,
            List.of("solver", "rank", "verdict", "result", "remark"),
            rows)
        .withoutEmptyColumns();
  }
}
