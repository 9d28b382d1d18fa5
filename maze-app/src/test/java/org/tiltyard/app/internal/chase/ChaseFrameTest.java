package org.tiltyard.app.internal.chase;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseGame;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.Maze;
import org.tiltyard.model.random.Chases;

class ChaseFrameTest {
  @Test
  void theExitPathIsGreenAndTheEscapeRouteRed() {
    ChaseProblem problem =
        new ChaseProblem(Maze.of("....."), new Cell(0, 1), new Cell(0, 3), new Cell(0, 4), 0);
    ChaseFrame frame =
        ChaseFrame.of(new ChaseGame(problem, 1))
            .withPlan(List.of(new Cell(0, 2)), List.of(new Cell(0, 0)));

    assertThat(frame.lines().get(0)).isEqualTo("!P*DE");
    assertThat(frame.terminalLines(true).get(0)).contains("\033[31m!", "\033[32m*");
  }

  @Test
  void theDefaultMazeFitsASmallTerminal() {
    ChaseFrame frame = ChaseFrame.of(new ChaseGame(Chases.generate(15, 15, 0, 0, false, 1), 1));

    assertThat(frame.terminalLines(false)).hasSize(17);
  }
}
