package org.tiltyard.cli;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ChaseStrategy;
import org.tiltyard.api.Discovered;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.SavedGames;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.internal.WholeFiles;
import org.tiltyard.model.Chase;
import org.tiltyard.model.ChaseGame;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.web.internal.PonyClient;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "chase",
    description = "Steer the pony to the exit, past Domokun.",
    footer = {
      "  tiltyard chase --watch --solver flee --difficulty 3",
      "  tiltyard chase examples/pony.txt --difficulty 5 --games 1000",
      "  tiltyard chase --seed 7 --save game.json",
      "  tiltyard chase --replay game.json --watch",
      "  tiltyard chase --url http://127.0.0.1:8080"
    })
final class ChaseCommand implements Callable<Integer> {
  private static final List<String> REPLAY_OPTIONS =
      List.of("--replay", "--watch", "--delay", "--json", "--verbose");

  private final Terminal terminal;

  @Spec private CommandSpec spec;

  @Mixin private ChaseInputs inputs;

  @Option(names = "--solver", paramLabel = "NAME", description = "The strategy. Default: optimal.")
  private @Nullable String name;

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "How many to play, with successive seeds. Default: 1.")
  private long games = 1;

  @Option(
      names = "--max-turns",
      paramLabel = "N",
      description = "Give a game up after this many. Default: 100 for each open cell.")
  private @Nullable Long maxTurns;

  @Mixin private ChaseView view;

  @Option(names = "--save", paramLabel = "FILE", description = "Save the game.")
  private @Nullable Path save;

  @Option(names = "--replay", paramLabel = "FILE", description = "Show a saved game.")
  private @Nullable Path replay;

  @Option(
      names = "--url",
      paramLabel = "BASE",
      description = "Play on this server of the pony API.")
  private @Nullable String url;

  @Option(names = "--name", paramLabel = "PONY", description = "Who plays there. Default: Spike.")
  private String ponyName = "Spike";

  @Mixin private TimeoutOption timeout;
  @Mixin private SeedOption seed;
  @Mixin private PluginOptions plugins;

  ChaseCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    checkOptions();
    if (replay != null) {
      try (TextInput input = terminal.open(replay)) {
        view.replay(terminal, SavedGames.read(input));
      }
      return ExitStatus.ANSWER;
    }
    Discovered<ChaseStrategy> strategy =
        PluginOptions.chooseOne(plugins.load(terminal), ProblemKind.CHASE, name);
    if (url == null && strategy.name().equals(ProblemKind.CHASE.defaultSolver())) {
      inputs.checkSizeForOdds();
    }
    ChaseRunner runner =
        new ChaseRunner(
            terminal, strategy, view, Optional.ofNullable(maxTurns), Optional.ofNullable(save));
    LongFunction<Chase> source = url != null ? remoteGames(url) : localGames();
    for (long game = 0; game < games; game++) {
      long gameSeed = seed.value() + game;
      // Only we know that our seed fixes a game. A server may ignore it.
      runner.play(
          source.apply(gameSeed), url == null ? OptionalLong.of(gameSeed) : OptionalLong.empty());
    }
    if (games > 1) {
      view.summarise(terminal, runner.results());
    }
    return ExitStatus.ANSWER;
  }

  private void checkOptions() throws IOException {
    if (games < 1 || (maxTurns != null && maxTurns < 1) || view.delay() < 0) {
      throw CommandFailure.badInput(
          "--games and --max-turns must be at least 1, and --delay at least 0");
    }
    List<String> given =
        Lists.transform(
            spec.commandLine().getParseResult().matchedArgs(),
            argument ->
                argument instanceof CommandLine.Model.OptionSpec option
                    ? option.longestName()
                    : "FILE");
    for (String option : given) {
      if (replay != null && !REPLAY_OPTIONS.contains(option)) {
        throw CommandFailure.badInput("--replay shows a game as it was; leave out " + option);
      }
      if (url == null && List.of("--name", "--timeout").contains(option)) {
        throw CommandFailure.badInput(option + " is for a server; add --url BASE, or leave it out");
      }
    }
    if (save != null) {
      if (games > 1) {
        throw CommandFailure.badInput(
            "--save holds one game; play that game again by its --seed, without --games");
      }
      if (inputs.file().isPresent()) {
        OutOption.checkApart(save, inputs.file().get());
      }
      WholeFiles.prepareFile(save);
    }
  }

  private LongFunction<Chase> localGames() {
    LongFunction<ChaseProblem> problems = inputs.problems(terminal);
    return gameSeed -> new ChaseGame(problems.apply(gameSeed), gameSeed);
  }

  private LongFunction<Chase> remoteGames(String base) {
    PonyClient client = new PonyClient(timeout.server(base), Duration.ofMillis(250));
    return gameSeed -> {
      try {
        return client.create(inputs.remoteRequest(ponyName, seed.given().map(first -> gameSeed)));
      } catch (IOException e) {
        if (e instanceof PonyClient.Rejected rejected && rejected.isBadRequest()) {
          throw CommandFailure.badInput(String.valueOf(e.getMessage()));
        }
        throw new UncheckedIOException(e);
      }
    };
  }
}
