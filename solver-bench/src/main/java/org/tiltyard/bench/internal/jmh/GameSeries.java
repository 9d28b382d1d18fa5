package org.tiltyard.bench.internal.jmh;

import java.util.List;
import org.tiltyard.api.ChasePlayer;
import org.tiltyard.api.ChaseStrategy;
import org.tiltyard.api.PreparedChase;
import org.tiltyard.model.ChaseGame;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.ChaseResult;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.random.Chases;

/** An endless series of chases, each with new starting cells and a new seed. */
final class GameSeries {
  private final List<ChaseProblem> boards;
  private final List<PreparedChase> prepared;
  private final SeededRandom random;
  private final int turnLimit;
  private ChaseGame game;
  private ChasePlayer player;

  GameSeries(ChaseStrategy strategy, List<ChaseProblem> boards, long seed) {
    this.boards = boards;
    prepared =
        boards.stream()
            .map(board -> SetupFailure.blameSolver(board, each -> prepare(strategy, each)))
            .toList();
    random = new SeededRandom(seed);
    turnLimit = boards.get(0).defaultTurnLimit();
    startGame();
  }

  /**
   * Prepares a board and makes one move on it, so that work which a strategy puts off until its
   * first move is not timed as part of a turn.
   */
  private static PreparedChase prepare(ChaseStrategy strategy, ChaseProblem board) {
    PreparedChase ready = strategy.prepare(board);
    ready.start(board.pony(), board.domokun()).move(board.pony(), board.domokun());
    return ready;
  }

  /** Returns the current game, or a new game if the current game is over. */
  ChaseGame unfinishedGame() {
    if (game.result() != ChaseResult.UNFINISHED || game.turns() == turnLimit) {
      startGame();
    }
    return game;
  }

  ChasePlayer player() {
    return player;
  }

  private void startGame() {
    int board = random.nextInt(boards.size());
    ChaseProblem problem = Chases.placedAnew(boards.get(board), random);
    game = new ChaseGame(problem, random.nextLong());
    player = prepared.get(board).start(problem.pony(), problem.domokun());
  }
}
