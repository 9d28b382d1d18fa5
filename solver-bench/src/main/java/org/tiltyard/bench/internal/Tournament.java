package org.tiltyard.bench.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.tiltyard.api.ChasePlayer;
import org.tiltyard.api.ChaseStrategy;
import org.tiltyard.api.PreparedChase;
import org.tiltyard.model.ChaseGame;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.ChaseResult;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.random.Chases;
import org.tiltyard.reference.ChaseOdds;

/** The same seeded games for every strategy, on one kind of maze at one difficulty. */
final class Tournament {
  private static final int GAMES_PER_MAZE = 100;

  private final List<List<ChaseProblem>> gamesByMaze = new ArrayList<>();

  Tournament(ChaseBoard board, int difficulty, int mazes) {
    SeededRandom random = new SeededRandom(1);
    for (int maze = 0; maze < mazes; maze++) {
      ChaseProblem problem = board.problem(difficulty, maze);
      gamesByMaze.add(
          Stream.generate(() -> Chases.placedAnew(problem, random)).limit(GAMES_PER_MAZE).toList());
    }
  }

  /** Returns the share of the games that the best play would win, on average. */
  double bestPossible() {
    double sum = 0;
    for (List<ChaseProblem> games : gamesByMaze) {
      ChaseOdds odds = ChaseOdds.of(games.get(0));
      sum += games.stream().mapToDouble(game -> odds.winChance(game.pony(), game.domokun())).sum();
    }
    return sum / gameCount();
  }

  double winRate(ChaseStrategy strategy) {
    int wins = 0;
    long seed = 0;
    for (List<ChaseProblem> games : gamesByMaze) {
      PreparedChase prepared = strategy.prepare(games.get(0));
      for (ChaseProblem problem : games) {
        ChasePlayer player = prepared.start(problem.pony(), problem.domokun());
        ChaseGame game = new ChaseGame(problem, seed++);
        int limit = problem.defaultTurnLimit();
        while (game.result() == ChaseResult.UNFINISHED && game.turns() < limit) {
          game.play(player.move(game.pony(), game.domokun()));
        }
        wins += game.result() == ChaseResult.WON ? 1 : 0;
      }
    }
    return wins / (double) gameCount();
  }

  int gameCount() {
    return gamesByMaze.size() * GAMES_PER_MAZE;
  }
}
