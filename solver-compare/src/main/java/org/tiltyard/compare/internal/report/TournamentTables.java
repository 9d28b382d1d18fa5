package org.tiltyard.compare.internal.report;

import java.util.List;
import java.util.function.Function;
import org.tiltyard.compare.internal.document.Section;
import org.tiltyard.compare.internal.document.Table;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.io.internal.print.Figures;

/** The tables of a tournament: a row for each setting, and a column for each player. */
record TournamentTables(Results results) {
  List<Section> all() {
    return List.of(
        table(
            "Wins",
            "The share of the same seeded games that each won, and the best possible on average.",
            match -> new WinRate(match.winRates()).toString(),
            true),
        table(
            "Turns and thinking",
            "For a game: its turns, and the time in the strategy's code.",
            match -> Figures.count(match.turns()) + ", " + Figures.duration(match.thinking() / 1e6),
            false));
  }

  private Section table(
      String title, String note, Function<Results.Match, String> cell, boolean withBest) {
    List<String> players =
        results.tournament().stream()
            .map(Results.Match::solver)
            .distinct()
            .filter(name -> withBest || results.passedSolvers().contains(name))
            .toList();
    List<List<String>> rows =
        results.tournament().stream()
            .map(Results.Match::setting)
            .distinct()
            .map(
                setting ->
                    Table.row(
                        setting,
                        players.stream()
                            .map(
                                player ->
                                    results.tournament().stream()
                                        .filter(
                                            match ->
                                                match.setting().equals(setting)
                                                    && match.solver().equals(player))
                                        .findAny()
                                        .map(cell)
                                        .orElse(""))))
            .toList();
    return Section.of(title, note, new Table(Table.row("maze", players.stream()), rows));
  }
}
