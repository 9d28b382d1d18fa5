package org.tiltyard.jump;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.tiltyard.api.BallsSolver;
import org.tiltyard.model.BallsProblem;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.SinkProblem;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.Timeline;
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

  /** A round counts a move for each ball and event, so flat events reach the limit cheaply. */
  private static BallsProblem slowToSettle(long rounds) {
    Timeline.Builder timeline = Timeline.builder().at(0, Tilt.RIGHT).at(1, Tilt.DOWN);
    LongStream.range(2, 100_000).forEach(time -> timeline.at(time, Tilt.FLAT));
    return new BallsRecipe(MazeRecipe.rocks(300, 300, 0), 500, 0)
        .make(timeline.build(), OptionalLong.of(100_000), rounds * 100_000, new SeededRandom(1));
  }

  @Test
  void aCycleThatIsTooFarIsRefusedUnlessTheEndIsNear() {
    for (BallsSolver solver : List.of(new JumpBallsSolver(), new PlainBallsSolver())) {
      assertThatThrownBy(() -> solver.solve(slowToSettle(1_000_000)))
          .isInstanceOf(WorkLimitException.class)
          .hasMessageContainingAll("no cycle was found in 11 rounds", "5 x 10^8 moves");
      assertThat(solver.solve(slowToSettle(100)).balls()).hasSize(500);
    }
  }

  @Test
  void atTheLimitOfStatesTheErrorSaysHowFarTheSearchCame() {
    Maze maze = Mazes.scattered(60, 60, 0.05, 1);
    List<Cell> cells = Mazes.openCells(maze, 121, new SeededRandom(2));
    SinkProblem problem =
        new SinkProblem(maze, cells.subList(1, 121), List.of(), cells.subList(0, 1));

    assertThatThrownBy(() -> new JumpSinkPlanner().plan(problem))
        .isInstanceOf(WorkLimitException.class)
        .hasMessageMatching(
            "the search reached its limit of \\d+ states, after .* up to \\d+ tilts; .*")
        .hasMessageNotContaining("no plan");
  }
}
