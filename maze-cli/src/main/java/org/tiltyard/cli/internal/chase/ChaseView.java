package org.tiltyard.cli.internal.chase;

import com.google.common.collect.Multiset;
import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltyard.app.internal.chase.ChaseFrame;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.io.internal.print.Printable;
import org.tiltyard.model.ChaseReplay;
import org.tiltyard.model.ChaseResult;
import picocli.CommandLine.Option;

/** How chases are shown: the options for it, the animation and the results. */
final class ChaseView {
  private static final String HOME = "\033[H";
  private static final String CLEAR_LINE = "\033[K";
  private static final String CLEAR_BELOW = "\033[J";

  @Option(
      names = "--watch",
      description =
          "Animate the game, with a green * for the exit path and a red ! for the escape"
              + " route.")
  private boolean watch;

  @Option(
      names = "--delay",
      paramLabel = "MS",
      description =
          "Milliseconds for each turn. Without --watch it slows the game, for watching in the"
              + " playground. Default: 100 with --watch on a terminal, and otherwise none.")
  private @Nullable Long delay;

  @Option(names = "--json", description = "Print a JSON object for each game.")
  private boolean json;

  private String caption = "";

  /** Gives a game's id before it is played, so that it can be watched in the playground. */
  void announce(Terminal terminal, String id) {
    caption = "game " + id;
    terminal.tell(caption);
  }

  long delay() {
    return Objects.requireNonNullElse(delay, 100L);
  }

  /** On a terminal each frame replaces the last. Elsewhere they follow one another. */
  void show(Terminal terminal, Supplier<ChaseFrame> ifWatching) {
    // A game on a server may be watched in a browser, so a delay that was asked for always holds.
    if (delay != null || (watch && terminal.isInteractive())) {
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(delay()));
    }
    if (!watch) {
      return;
    }
    ChaseFrame frame = ifWatching.get();
    if (terminal.isInteractive()) {
      List<String> lines = frame.terminalLines(terminal.allowsColour());
      terminal.print(
          HOME + String.join(CLEAR_LINE + "\n", lines) + CLEAR_LINE + "\n" + caption + CLEAR_BELOW);
    } else if (json) {
      frame.lines().forEach(terminal::tell);
    } else {
      terminal.print(frame.lines());
    }
  }

  void replay(Terminal terminal, ChaseReplay game) {
    ChaseFrame.allOf(game).forEach(frame -> show(terminal, () -> frame));
    report(
        terminal, game.result(), game.turns().size(), game.player(), game.seed(), Optional.empty());
  }

  void report(
      Terminal terminal,
      ChaseResult result,
      int turns,
      String player,
      OptionalLong seed,
      Optional<String> id) {
    JsonLine fields =
        new JsonLine().with("result", result).with("turns", turns).with("solver", player);
    StringJoiner details =
        new StringJoiner(", ", " (", ")")
            .add(player.isEmpty() ? "unnamed" : Printable.line(player));
    if (seed.isPresent()) {
      fields.with("seed", seed.getAsLong());
      details.add("seed " + seed.getAsLong());
    }
    if (id.isPresent()) {
      fields.with("maze_id", id.get());
      details.add("game " + id.get());
    }
    terminal.print(
        json ? fields.toString() : result + " after " + Figures.counted(turns, "turn") + details);
  }

  void summarise(Terminal terminal, Multiset<ChaseResult> results) {
    int won = results.count(ChaseResult.WON);
    String summary =
        String.format(
            Locale.ROOT,
            "%d of %d games won (%.1f%%), %d lost, %d unfinished",
            won,
            results.size(),
            100.0 * won / results.size(),
            results.count(ChaseResult.LOST),
            results.count(ChaseResult.UNFINISHED));
    if (json) {
      terminal.tell(summary);
    } else {
      terminal.print(summary);
    }
  }
}
