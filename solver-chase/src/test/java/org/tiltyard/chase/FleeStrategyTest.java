package org.tiltyard.chase;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.tiltyard.api.ChasePlayer;
import org.tiltyard.api.ChaseStrategy;
import org.tiltyard.contract.ChaseStrategyContract;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseGame;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Move;
import org.tiltyard.model.random.Mazes;

class FleeStrategyTest extends ChaseStrategyContract {
  private final ChasePlayer player =
      strategy().start(new ChaseProblem(Maze.of("........."), at(3), at(6), at(7), 0));

  @Override
  protected ChaseStrategy strategy() {
    return new FleeStrategy();
  }

  private static Cell at(int col) {
    return new Cell(0, col);
  }

  @Test
  void fleesUntilTheNextCellIsSafe() {
    assertThat(player.move(at(3), at(6))).isEqualTo(Move.EAST);
    assertThat(player.escapeRoute()).isEmpty();

    assertThat(player.move(at(4), at(5))).isEqualTo(Move.WEST);
    assertThat(player.escapeRoute()).containsExactly(at(3), at(2), at(1), at(0));
    assertThat(player.move(at(3), at(4))).isEqualTo(Move.WEST);
    assertThat(player.escapeRoute()).containsExactly(at(2), at(1), at(0));

    assertThat(player.move(at(2), at(5))).isEqualTo(Move.EAST);
    assertThat(player.escapeRoute()).isEmpty();
  }

  @Test
  void takesAWinningStepBesideDomokunButNotOntoIt() {
    assertThat(player.move(at(6), at(8))).isEqualTo(Move.EAST);
    assertThat(player.move(at(6), at(7))).isEqualTo(Move.WEST);
  }

  @Test
  void headsForTheExitWhenCornered() {
    assertThat(player.move(at(0), at(2))).isEqualTo(Move.EAST);
  }

  @Test
  void showsItsExitPathAndNeverStepsOntoDomokunAtTheExit() {
    ChaseProblem problem =
        new ChaseProblem(Maze.of("....."), new Cell(0, 1), new Cell(0, 4), new Cell(0, 2), 10);
    ChasePlayer player = strategy().start(problem);

    assertThat(player.move(problem.pony(), problem.exit())).isNotEqualTo(Move.EAST);
    assertThat(player.exitPath()).containsExactly(problem.exit());
  }

  @Test
  void theLargestMazeFitsInTheHeapBesideItsGame() {
    Maze maze = Mazes.open(Limits.MAX_SIDE, Limits.MAX_SIDE);
    ChaseProblem problem =
        new ChaseProblem(maze, new Cell(0, 0), new Cell(0, 2), new Cell(0, 9), 10, false);
    ChaseGame game = new ChaseGame(problem, 1);
    ChasePlayer player = new FleeStrategy().start(problem);

    game.play(player.move(game.pony(), game.domokun()));

    assertThat(game.pony()).isEqualTo(new Cell(1, 0));
  }
}
