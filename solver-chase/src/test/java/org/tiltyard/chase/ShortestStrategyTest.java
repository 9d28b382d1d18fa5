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

class ShortestStrategyTest extends ChaseStrategyContract {
  @Override
  protected ChaseStrategy strategy() {
    return new ShortestStrategy();
  }

  @Test
  void walksIntoDomokun() {
    ChaseProblem problem =
        new ChaseProblem(Maze.of("...."), new Cell(0, 1), new Cell(0, 2), new Cell(0, 3), 0);
    ChasePlayer player = strategy().start(problem);

    assertThat(player.move(problem.pony(), problem.domokun())).isEqualTo(Move.EAST);
    assertThat(player.exitPath()).containsExactly(new Cell(0, 2), new Cell(0, 3));
  }
}
