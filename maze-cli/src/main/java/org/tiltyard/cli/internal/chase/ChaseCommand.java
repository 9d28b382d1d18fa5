package org.tiltyard.cli.internal.chase;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ChasePlayer;
import org.tiltyard.api.ChaseStrategy;
import org.tiltyard.api.Discovered;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.app.internal.chase.ChaseFrame;
import org.tiltyard.app.internal.chase.GameLoop;
import org.tiltyard.cli.internal.options.CommandInputs;
import org.tiltyard.cli.internal.options.PluginOptions;
import org.tiltyard.cli.internal.options.SeedOption;
import org.tiltyard.cli.internal.options.TimeoutOption;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.cli.internal.terminal.ExitStatus;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.io.SavedGames;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.internal.output.WholeFiles;
import org.tiltyard.model.Chase;
import org.tiltyard.model.ChaseGame;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.ChaseReplay;
import org.tiltyard.model.ChaseResult;
import org.tiltyard.web.internal.pony.client.PonyClient;
import org.tiltyard.web.internal.pony.client.RemoteGame;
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
public final class ChaseCommand implements Callable<Integer> {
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
      description =
          "Play on this server of the pony API, and first print the game's id on standard"
              + " error. There is no default.")
  private @Nullable String url;

  @Option(names = "--name", paramLabel = "PONY", description = "Who plays there. Default: Spike.")
  private String ponyName = "Spike";

  @Mixin private TimeoutOption timeout;
  @Mixin private SeedOption seed;
  @Mixin private PluginOptions plugins;

  public ChaseCommand(Terminal terminal) {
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
        PluginOptions.chooseOne(plugins.load(terminal, ProblemKind.CHASE), ProblemKind.CHASE, name);
    boolean isOptimal = strategy.name().equals(ProblemKind.CHASE.defaultSolver());
    if (url == null && isOptimal) {
      inputs.checkSizeForOdds();
    }
    GameLoop loop = new GameLoop(strategy, Optional.ofNullable(maxTurns));
    LongFunction<Chase> source = url != null ? remoteGames(url) : localGames();
    Multiset<ChaseResult> results = EnumMultiset.create(ChaseResult.class);
    for (long number = 0; number < games; number++) {
      long gameSeed = seed.value() + number;
      Chase game = source.apply(gameSeed);
      if (game instanceof RemoteGame remote) {
        view.announce(terminal, remote.id());
      }
      if (number == 0 && isOptimal && game.problem().safeStay()) {
        terminal.tell(OddsCommand.SAFE_STAY_NOTE);
      }
      // A server may ignore the seed, so only a local game reports it.
      play(loop, game, url == null ? OptionalLong.of(gameSeed) : OptionalLong.empty());
      results.add(game.result());
    }
    if (games > 1) {
      view.summarise(terminal, results);
    }
    return ExitStatus.ANSWER;
  }

  /** If the game fails midway, its turns so far are still saved. */
  private void play(GameLoop loop, Chase game, OptionalLong gameSeed) throws IOException {
    ChasePlayer player = loop.playerFor(game.problem());
    List<ChaseReplay.Turn> turns = new ArrayList<>();
    try {
      loop.play(
          game,
          player,
          frame -> view.show(terminal, frame),
          save != null ? turns::add : turn -> {});
    } finally {
      if (save != null) {
        ChaseReplay played =
            new ChaseReplay(game.problem(), loop.strategyName(), gameSeed, turns, game.result());
        WholeFiles.write(save, SavedGames.toJson(played) + "\n");
      }
    }
    view.show(terminal, () -> ChaseFrame.of(game));
    Optional<String> id =
        game instanceof RemoteGame remote ? Optional.of(remote.id()) : Optional.empty();
    view.report(terminal, game.result(), game.turns(), loop.strategyName(), gameSeed, id);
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
      CommandInputs.prepareOutput(save, CommandInputs.of(spec));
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
