package org.tiltyard.web.internal.pony.server;

import com.google.common.base.Suppliers;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.function.Supplier;
import org.tiltyard.io.PonyState;
import org.tiltyard.io.PonyStatus;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseGame;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.ChaseReplay;
import org.tiltyard.model.ChaseResult;
import org.tiltyard.model.Move;
import org.tiltyard.reference.ChaseOdds;
import org.tiltyard.web.internal.pony.HttpError;
import org.tiltyard.web.internal.pony.NewGame;

/** A game on the server. Its lock makes simultaneous moves happen one after another. */
final class HostedGame {
  /** Keeps a client that never finishes from filling the memory. */
  static final int MAX_TURNS = 1_000_000;

  private static final List<Move> MOVES = List.of(Move.values());

  private final String id = UUID.randomUUID().toString();
  private final NewGame request;
  private final long seed;
  private final ChaseGame game;
  private final Supplier<Double> bestOdds;

  /** A byte for each move. With the seed, they give the whole game again. */
  private final ByteArrayOutputStream moves = new ByteArrayOutputStream();

  private PonyStatus status = PonyStatus.CREATED;

  HostedGame(NewGame request, long seed) {
    this.request = request;
    this.seed = seed;
    ChaseProblem problem = request.generate(seed);
    game = new ChaseGame(problem, seed);
    bestOdds = Suppliers.memoize(() -> ChaseOdds.of(problem).winChance());
  }

  String id() {
    return id;
  }

  synchronized PonyStatus play(Move move) {
    if (game.result() != ChaseResult.UNFINISHED) {
      return status;
    }
    if (game.turns() == MAX_TURNS) {
      throw new HttpError(409, "This game has reached the limit of " + MAX_TURNS + " turns");
    }
    Cell before = game.pony();
    game.play(move);
    moves.write(MOVES.indexOf(move));
    boolean bumped = move != Move.STAY && game.pony().equals(before);
    status =
        switch (game.result()) {
          case WON -> PonyStatus.WON;
          case LOST -> PonyStatus.LOST;
          case UNFINISHED -> bumped ? PonyStatus.BUMPED : PonyStatus.MOVED;
        };
    return status;
  }

  synchronized PonyState state() {
    ChaseProblem problem = game.problem();
    return new PonyState(
        problem.maze(),
        game.pony(),
        game.domokun(),
        problem.exit(),
        problem.difficulty(),
        id,
        status);
  }

  ChaseReplay replay() {
    ChaseGame again = new ChaseGame(game.problem(), seed);
    List<ChaseReplay.Turn> turns = new ArrayList<>();
    for (byte code : moves.toByteArray()) {
      again.play(MOVES.get(code));
      turns.add(new ChaseReplay.Turn(MOVES.get(code), again.pony(), again.domokun()));
    }
    return new ChaseReplay(
        game.problem(), request.player(), OptionalLong.of(seed), turns, again.result());
  }

  /** Returns the best chance to win at the start. The first call may take a second. */
  double bestOdds() {
    return bestOdds.get();
  }

  synchronized JsonLine summary() {
    return new JsonLine()
        .with("id", id)
        .with("player", request.player())
        .with("size", List.of(request.width(), request.height()))
        .with("difficulty", request.difficulty())
        .with("loops", request.loops())
        .with("safe_stay", request.safeStay())
        .with("seed", seed)
        .with("result", game.result())
        .with("turns", game.turns());
  }
}
