package org.tiltyard.jump;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;
import org.tiltyard.model.random.Mazes;
import org.tiltyard.model.random.Timelines;

/** Making the largest problem is too slow for {@code mvn test}. */
class LargestProblemIT {
  @Test
  void solvesTheLargestProblemInASmallHeap() {
    Maze maze = Mazes.scattered(Limits.MAX_SIDE, Limits.MAX_SIDE, 0.001, 1);
    Timeline timeline = Timelines.bursts(Limits.MAX_EVENTS, 10_000, 2);
    TiltProblem problem = new TiltProblem(maze, new Cell(0, 0), timeline, Limits.MAX_TIME);

    assertThat(Runtime.getRuntime().maxMemory()).isLessThanOrEqualTo(512L << 20);
    assertThat(new JumpSolver().solve(problem)).isEqualTo(new PlainJumpSolver().solve(problem));
  }
}
