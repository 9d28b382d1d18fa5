package org.tiltyard.compare.internal.chase;

import com.google.common.base.Stopwatch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tiltyard.api.ChasePlayer;
import org.tiltyard.api.ChaseStrategy;
import org.tiltyard.api.PreparedChase;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.model.ChaseGame;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.ChaseResult;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.random.Chases;
import org.tiltyard.reference.ChaseOdds;

/** The same seeded games for every strategy, on one kind of 15 x 15 maze at one difficulty. */
public record Tournament(double loops, int difficulty, int mazes, long seed) {
  /** The name of the row that is no strategy. */
  public static final String BEST = "best possible";

  private static final int GAMES_PER_MAZE = 100;

  static String titleOf(double loops, int difficulty) {
    return (loops == 0 ? "perfect" : Math.round(100 * loops) + "% loops")
        + ", difficulty "
        + difficulty;
  }

  public String title() {
    return titleOf(loops, difficulty);
  }

  private List<ChaseProblem> gamesOn(int maze) {
    ChaseProblem board = Chases.generate(15, 15, loops, difficulty, false, seed + maze);
    SeededRandom random = new SeededRandom(seed + maze);
    return Stream.generate(() -> Chases.placedAnew(board, random)).limit(GAMES_PER_MAZE).toList();
  }

  /** Returns the shares that the best play would win on average. */
  public Results.Match bestPossible() {
    List<Double> rates = new ArrayList<>();
    for (int maze = 0; maze < mazes; maze++) {
      List<ChaseProblem> games = gamesOn(maze);
      ChaseOdds odds = ChaseOdds.of(games.get(0));
      rates.add(
          games.stream().mapToDouble(game -> odds.winChance(game.pony(), game.domokun())).sum()
              / GAMES_PER_MAZE);
    }
    return new Results.Match(title(), BEST, rates, 0, 0);
  }

  /**
   * Thinking is all the time in the strategy's code, with a maze's preparation shared by its games.
   */
  public Results.Match play(String name, ChaseStrategy strategy) {
    List<Double> rates = new ArrayList<>();
    SeededRandom seeds = new SeededRandom(~seed);
    Stopwatch thinking = Stopwatch.createUnstarted();
    long turns = 0;
    for (int maze = 0; maze < mazes; maze++) {
      List<ChaseProblem> games = gamesOn(maze);
      PreparedChase prepared = timed(thinking, () -> strategy.prepare(games.get(0)));
      int wins = 0;
      for (ChaseProblem problem : games) {
        ChasePlayer player =
            timed(thinking, () -> prepared.start(problem.pony(), problem.domokun()));
        ChaseGame game = new ChaseGame(problem, seeds.nextLong());
        for (int limit = problem.defaultTurnLimit();
            game.result() == ChaseResult.UNFINISHED && game.turns() < limit;
            turns++) {
          game.play(timed(thinking, () -> player.move(game.pony(), game.domokun())));
        }
        wins += game.result() == ChaseResult.WON ? 1 : 0;
      }
      rates.add(wins / (double) GAMES_PER_MAZE);
    }
    double games = (double) mazes * GAMES_PER_MAZE;
    return new Results.Match(
        title(), name, rates, turns / games, thinking.elapsed().toNanos() / 1e3 / games);
  }

  private static <T> T timed(Stopwatch watch, Supplier<T> call) {
    watch.start();
    T result = call.get();
    watch.stop();
    return result;
  }
}
