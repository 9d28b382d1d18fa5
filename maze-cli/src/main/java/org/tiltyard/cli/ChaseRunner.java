package org.tiltyard.cli;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ChasePlayer;
import org.tiltyard.api.ChaseStrategy;
import org.tiltyard.api.Discovered;
import org.tiltyard.api.PreparedChase;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.SavedGames;
import org.tiltyard.io.internal.WholeFiles;
import org.tiltyard.model.Chase;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.ChaseReplay;
import org.tiltyard.model.ChaseResult;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Move;
import org.tiltyard.web.internal.RemoteGame;

/** Lets one strategy play games, and shows and saves them. */
final class ChaseRunner {
  private final Terminal terminal;
  private final Discovered<ChaseStrategy> strategy;
  private final ChaseView view;
  private final Optional<Long> maxTurns;
  private final Optional<Path> save;
  private final Multiset<ChaseResult> results = EnumMultiset.create(ChaseResult.class);
  private @Nullable ChaseProblem preparedFor;
  private @Nullable PreparedChase players;

  ChaseRunner(
      Terminal terminal,
      Discovered<ChaseStrategy> strategy,
      ChaseView view,
      Optional<Long> maxTurns,
      Optional<Path> save) {
    this.terminal = terminal;
    this.strategy = strategy;
    this.view = view;
    this.maxTurns = maxTurns;
    this.save = save;
  }

  Multiset<ChaseResult> results() {
    return results;
  }

  /** Plays a game to its end. If that fails midway, the turns so far are still saved. */
  void play(Chase game, OptionalLong seed) throws IOException {
    ChaseProblem problem = game.problem();
    if (problem.safeStay()
        && results.isEmpty()
        && strategy.name().equals(ProblemKind.CHASE.defaultSolver())) {
      terminal.tell(OddsCommand.SAFE_STAY_NOTE);
    }
    ChasePlayer player = playerFor(problem);
    long limit = Math.min(maxTurns.orElse((long) problem.defaultTurnLimit()), Integer.MAX_VALUE);
    List<ChaseReplay.Turn> turns = new ArrayList<>();
    try {
      while (game.result() == ChaseResult.UNFINISHED && game.turns() < limit) {
        Move move =
            ask(
                () ->
                    requireNonNull(
                        player.move(game.pony(), game.domokun()), "move() returned null"));
        if (view.isWatching()) {
          view.show(
              terminal,
              ask(() -> ChaseFrame.of(game).withPlan(player.exitPath(), player.escapeRoute())));
        }
        game.play(move);
        if (save.isPresent()) {
          turns.add(new ChaseReplay.Turn(move, game.pony(), game.domokun()));
        }
      }
    } finally {
      if (save.isPresent()) {
        WholeFiles.write(
            save.get(),
            SavedGames.toJson(new ChaseReplay(problem, strategy.name(), seed, turns, game.result()))
                + "\n");
      }
    }
    results.add(game.result());
    view.show(terminal, ChaseFrame.of(game));
    Optional<String> id =
        game instanceof RemoteGame remote ? Optional.of(remote.id()) : Optional.empty();
    view.report(terminal, game.result(), game.turns(), strategy.name(), seed, id);
  }

  private ChasePlayer playerFor(ChaseProblem problem) {
    if (!problem.equals(preparedFor)) {
      // The old tables go first: two sets may not fit in memory.
      players = null;
      players = ask(() -> strategy.solver().prepare(problem));
      preparedFor = problem;
    }
    return ask(
        () ->
            requireNonNull(
                requireNonNull(players).start(problem.pony(), problem.domokun()),
                "start() returned null"));
  }

  /** Calls the strategy, and blames it for what goes wrong, unless it refuses the problem. */
  private <T> T ask(Supplier<T> call) {
    try {
      return CommandFailure.blaming(strategy.name(), call);
    } catch (CommandFailure failure) {
      throw failure.getCause() instanceof InvalidProblemException refusal ? refusal : failure;
    }
  }
}
