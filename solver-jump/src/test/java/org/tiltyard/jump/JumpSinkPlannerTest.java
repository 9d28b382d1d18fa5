package org.tiltyard.jump;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tiltyard.api.SinkPlanner;
import org.tiltyard.contract.SinkPlannerContract;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SinkAnswer;
import org.tiltyard.model.SinkProblem;

class JumpSinkPlannerTest extends SinkPlannerContract {
  @Override
  protected SinkPlanner planner() {
    return new JumpSinkPlanner();
  }

  @Test
  void aWalledInBallEndsTheSearchAtOnce() {
    SinkProblem problem =
        new SinkProblem(
            Maze.of(".#...", "##..."),
            List.of(new Cell(0, 0), new Cell(0, 2)),
            List.of(),
            List.of(new Cell(1, 3)));

    assertThat(planner().plan(problem)).isEqualTo(SinkAnswer.noPlan(0));
  }
}
