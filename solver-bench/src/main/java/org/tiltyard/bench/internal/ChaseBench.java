package org.tiltyard.bench.internal;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;
import org.tiltyard.api.ChaseStrategy;
import org.tiltyard.api.Discovered;
import org.tiltyard.io.internal.Figures;
import org.tiltyard.io.internal.TextTable;
import org.tiltyard.model.ChaseProblem;

/**
 * Compares chase strategies: by their wins, by the speed of a turn, and by the time to be ready.
 */
public final class ChaseBench {
  private final Effort effort;
  private final Jmh jmh;
  private final Consumer<String> progress;
  private final List<String> lines = new ArrayList<>();
  private final Map<String, String> failures = new LinkedHashMap<>();

  /** Takes the paths from which the strategies were discovered, and a listener for each step. */
  public ChaseBench(Effort effort, List<Path> plugins, Consumer<String> progress) {
    this.effort = effort;
    this.jmh = new Jmh(effort, plugins);
    this.progress = progress;
  }

  /**
   * Runs the comparison.
   *
   * @throws IOException if JMH cannot run at all
   */
  public BenchResult compare(List<Discovered<ChaseStrategy>> strategies) throws IOException {
    jmh.floor();
    playTournaments(strategies);
    for (Discovered<ChaseStrategy> strategy : strategies) {
      try {
        if (!failures.containsKey(strategy.name())) {
          time(strategy);
        }
      } catch (RunnerException e) {
        failures.put(strategy.name(), Jmh.causeOf(e).toString());
      }
    }
    failures.forEach((name, cause) -> lines.add(name + " crashed: " + cause));
    return new BenchResult(lines, jmh.json(), !failures.isEmpty());
  }

  private void playTournaments(List<Discovered<ChaseStrategy>> strategies) {
    TextTable table = new TextTable("<" + ">".repeat(strategies.size() + 3));
    table.addRow(
        Stream.of(
                List.of("maze", "difficulty", "games"),
                Lists.transform(strategies, Discovered::name),
                List.of("best possible"))
            .flatMap(List::stream)
            .toArray(String[]::new));
    for (ChaseBoard board : List.of(ChaseBoard.SMALL, ChaseBoard.SMALL_LOOPS)) {
      for (int difficulty : List.of(0, 2, 5, 10)) {
        progress.accept("playing " + board.title() + ", difficulty " + difficulty);
        Tournament tournament = new Tournament(board, difficulty, effort.isQuick() ? 8 : 60);
        List<String> row =
            new ArrayList<>(List.of(board.title(), "" + difficulty, "" + tournament.gameCount()));
        strategies.forEach(strategy -> row.add(winRate(tournament, strategy)));
        row.add(percent(tournament.bestPossible()));
        table.addRow(row.toArray(String[]::new));
      }
    }
    lines.addAll(table.lines());
    lines.add("");
  }

  private String winRate(Tournament tournament, Discovered<ChaseStrategy> strategy) {
    try {
      return percent(tournament.winRate(strategy.solver()));
    } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
      failures.putIfAbsent(strategy.name(), e.toString());
      return "crashed";
    }
  }

  private void time(Discovered<ChaseStrategy> strategy) throws RunnerException {
    progress.accept("timing " + strategy.name());
    Timing turn = jmh.chaseTurn(strategy.name());
    lines.add(
        strategy.name()
            + ": "
            + Figures.threeDigits(1e6 / turn.micros())
            + " turns a second ("
            + ChaseBoard.SMALL.title()
            + ", difficulty 5)");
    if (!AnswerCheck.overridesPrepare(strategy.solver(), ChaseProblem.class)) {
      return;
    }
    List<ChaseBoard> boards =
        List.of(
            ChaseBoard.SMALL, ChaseBoard.LARGE, ChaseBoard.LARGE_FEW_LOOPS, ChaseBoard.LARGE_LOOPS);
    TextTable table = new TextTable(">>>>>");
    table.addRow(
        Stream.concat(Stream.of("difficulty"), boards.stream().map(ChaseBoard::title))
            .toArray(String[]::new));
    for (int difficulty :
        effort.isQuick()
            ? new int[] {2}
            : IntStream.rangeClosed(0, ChaseProblem.MAX_DIFFICULTY).toArray()) {
      progress.accept("timing the start of " + strategy.name() + " at difficulty " + difficulty);
      List<String> row = new ArrayList<>(List.of("" + difficulty));
      for (ChaseBoard board : boards) {
        row.add(Figures.duration(jmh.medianReadyMicros(strategy.name(), board, difficulty) / 1e6));
      }
      table.addRow(row.toArray(String[]::new));
    }
    lines.add("  median time to its first move:");
    table.lines().forEach(line -> lines.add("  " + line));
  }

  private static String percent(double share) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * share);
  }
}
