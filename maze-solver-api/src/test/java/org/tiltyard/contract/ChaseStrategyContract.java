package org.tiltyard.contract;

import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.tiltyard.api.ChasePlayer;
import org.tiltyard.api.ChaseStrategy;
import org.tiltyard.api.Solvers;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseGame;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.ChaseResult;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Move;
import org.tiltyard.model.random.Chases;

/** What every {@link ChaseStrategy} must do, as JUnit tests to inherit. It need not play well. */
public abstract class ChaseStrategyContract {
  /** Returns a new instance of the strategy under test. */
  protected abstract ChaseStrategy strategy();

  /** Plays a game to its end or its turn limit, and checks that no move bumps a wall. */
  protected static ChaseGame play(ChaseProblem problem, ChasePlayer player, long seed) {
    ChaseGame game = new ChaseGame(problem, seed);
    while (game.result() == ChaseResult.UNFINISHED && game.turns() < problem.defaultTurnLimit()) {
      Move move = player.move(game.pony(), game.domokun());
      Assertions.assertTrue(
          move.direction().map(way -> problem.maze().canStep(game.pony(), way)).orElse(true),
          () -> move + " from " + game.pony() + " bumps a wall");
      game.play(move);
    }
    return game;
  }

  @Test
  public void canBeChosenByItsName() {
    ChaseStrategy strategy = strategy();
    ChaseStrategy found = Solvers.load().get(ChaseStrategy.class, strategy.name());
    Assertions.assertEquals(
        strategy.getClass(), found.getClass(), "another strategy has this name");
  }

  @Test
  public void winsWhenDomokunIsWalledIn() {
    Maze maze = Maze.of("...#.", ".#.##", ".#...");
    ChaseProblem problem =
        new ChaseProblem(maze, new Cell(2, 0), new Cell(0, 4), new Cell(2, 4), 10);
    Assertions.assertEquals(ChaseResult.WON, play(problem, strategy().start(problem), 1).result());
  }

  @Test
  public void keepsPlayingWhenTheExitIsWalledIn() {
    ChaseProblem problem =
        new ChaseProblem(Maze.of("....#."), new Cell(0, 0), new Cell(0, 3), new Cell(0, 5), 0);
    Assertions.assertNotEquals(
        ChaseResult.WON, play(problem, strategy().start(problem), 1).result());
  }

  @Test
  public void makesLegalMovesOnSeededGames() {
    ChaseStrategy strategy = strategy();
    for (int seed = 0; seed < 66; seed++) {
      ChaseProblem problem =
          Chases.generate(2 + seed % 7, 6, seed % 3 * 0.5, seed % 11, seed % 5 == 0, seed);
      play(problem, strategy.start(problem), seed);
      play(problem, strategy.prepare(problem).start(problem.pony(), problem.domokun()), seed);
    }
  }
}
