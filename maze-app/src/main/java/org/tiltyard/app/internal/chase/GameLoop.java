package org.tiltyard.app.internal.chase;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ChasePlayer;
import org.tiltyard.api.ChaseStrategy;
import org.tiltyard.api.Discovered;
import org.tiltyard.api.PreparedChase;
import org.tiltyard.app.internal.SolverFailure;
import org.tiltyard.model.Chase;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.ChaseReplay;
import org.tiltyard.model.ChaseResult;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Move;

/** Lets one strategy play games. It prepares a maze only once for all the games on it. */
public final class GameLoop {
  private final Discovered<ChaseStrategy> strategy;
  private final Optional<Long> maxTurns;
  private @Nullable ChaseProblem preparedFor;
  private @Nullable PreparedChase prepared;

  /** Without a limit of its own, a game ends at its problem's default one. */
  public GameLoop(Discovered<ChaseStrategy> strategy, Optional<Long> maxTurns) {
    this.strategy = strategy;
    this.maxTurns = maxTurns;
  }

  public String strategyName() {
    return strategy.name();
  }

  /** Returns the strategy's player for a new game. */
  public ChasePlayer playerFor(ChaseProblem problem) {
    if (!problem.equals(preparedFor)) {
      // The old tables go first, because two sets may not fit in memory.
      prepared = null;
      prepared = ask(() -> strategy.solver().prepare(problem));
      preparedFor = problem;
    }
    return ask(
        () ->
            requireNonNull(
                requireNonNull(prepared).start(problem.pony(), problem.domokun()),
                "start() returned null"));
  }

  /**
   * Plays a game to its end, or to the turn limit.
   *
   * @param beforeTurn is offered a picture of the player's plan, which is made only if it is taken
   */
  public void play(
      Chase game,
      ChasePlayer player,
      Consumer<Supplier<ChaseFrame>> beforeTurn,
      Consumer<ChaseReplay.Turn> afterTurn) {
    int limit = Ints.saturatedCast(maxTurns.orElse((long) game.problem().defaultTurnLimit()));
    Supplier<Move> decision =
        () -> requireNonNull(player.move(game.pony(), game.domokun()), "move() returned null");
    Supplier<ChaseFrame> plan =
        () -> ask(() -> ChaseFrame.of(game).withPlan(player.exitPath(), player.escapeRoute()));
    while (game.result() == ChaseResult.UNFINISHED && game.turns() < limit) {
      Move move = ask(decision);
      beforeTurn.accept(plan);
      game.play(move);
      afterTurn.accept(new ChaseReplay.Turn(move, game.pony(), game.domokun()));
    }
  }

  /** Blames the strategy for what goes wrong, unless it refuses the problem as too large. */
  private <T> T ask(Supplier<T> call) {
    try {
      return SolverFailure.blaming(strategy.name(), call);
    } catch (SolverFailure failure) {
      throw failure.getCause() instanceof InvalidProblemException refusal ? refusal : failure;
    }
  }
}
