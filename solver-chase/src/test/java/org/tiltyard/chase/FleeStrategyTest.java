package org.tiltyard.chase;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.tiltyard.api.ChasePlayer;
import org.tiltyard.api.ChaseStrategy;
import org.tiltyard.contract.ChaseStrategyContract;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Move;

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
}
