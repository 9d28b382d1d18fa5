package org.tiltyard.jump;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tiltyard.model.BallsProblem;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.SinkProblem;
import org.tiltyard.model.WorkLimitException;
import org.tiltyard.model.random.BallsRecipe;
import org.tiltyard.model.random.MazeRecipe;
import org.tiltyard.model.random.Mazes;

/** The limits for many pieces, within the heap of 512 MB that every test has. */
class ManyPiecesIT {
  @Test
  void aMillionBallsFitOnTheLargestBoard() {
    BallsProblem problem =
        new BallsRecipe(MazeRecipe.rocks(4096, 4096, 0.16), 1_000_000, 1000)
            .spun(3, new SeededRandom(1));

    assertThat(new JumpBallsSolver().solve(problem).equals(new PlainBallsSolver().solve(problem)))
        .isTrue();
  }

  /** The corners of a large dish have cycles of their own, whose common multiple is vast. */
  @Test
  void aCycleThatIsTooLongIsRefused() {
    BallsProblem problem =
        new BallsRecipe(MazeRecipe.rocks(2000, 2000, 0.16), 800_000, 0)
            .spun(1_000_000_000, new SeededRandom(1));

    assertThatThrownBy(() -> new JumpBallsSolver().solve(problem))
        .isInstanceOf(WorkLimitException.class)
        .hasMessageContainingAll("no cycle was found in", "5 x 10^8 moves");
  }

  @Test
  void atTheLimitOfStatesTheErrorSaysHowFarTheSearchCame() {
    Maze maze = Mazes.scattered(40, 40, 0.05, 1);
    List<Cell> cells =
        Mazes.openCells(Mazes.open(6, 40), 200, new SeededRandom(1)).stream()
            .filter(maze::isOpen)
            .toList();
    SinkProblem problem =
        new SinkProblem(
            maze,
            cells.subList(0, 40),
            cells.subList(40, 80),
            List.of(Mazes.anyOpenCell(maze, new SeededRandom(4))));

    assertThatThrownBy(() -> new JumpSinkPlanner().plan(problem))
        .isInstanceOf(WorkLimitException.class)
        .hasMessageMatching(
            "the search reached its limit of \\d+ states, after .* up to \\d+ tilts; .*")
        .hasMessageNotContaining("no plan");
  }
}
