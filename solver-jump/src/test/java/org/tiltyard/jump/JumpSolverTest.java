package org.tiltyard.jump;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.api.PreparedMaze;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.contract.TiltSolverContract;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;
import org.tiltyard.model.random.Mazes;
import org.tiltyard.model.random.Timelines;

class JumpSolverTest extends TiltSolverContract {
  @Override
  protected TiltSolver solver() {
    return new JumpSolver();
  }

  @Override
  protected long latestTime() {
    return Limits.MAX_TIME;
  }

  @Test
  void solvesTheLargestProblemInASmallHeap() {
    Maze maze = Mazes.scattered(Limits.MAX_SIDE, Limits.MAX_SIDE, 0.001, 1);
    Timeline timeline = Timelines.bursts(Limits.MAX_EVENTS, 10_000, 2);
    TiltProblem problem = new TiltProblem(maze, new Cell(0, 0), timeline, Limits.MAX_TIME);

    assertThat(Runtime.getRuntime().maxMemory()).isLessThanOrEqualTo(512L << 20);
    assertThat(solver().solve(problem)).isEqualTo(new PlainJumpSolver().solve(problem));
  }

  @ParameterizedTest
  @ValueSource(ints = {100, 300})
  void allocatesNothingForAnEvent(int side) {
    PreparedMaze prepared = solver().prepare(Mazes.scattered(side, side, 0.05, 1));
    Timeline timeline = Timelines.bursts(1_000_000, 20L * side, 1);
    var thread = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    prepared.solve(new Cell(0, 0), timeline, 1000);

    long before = thread.getCurrentThreadAllocatedBytes();
    prepared.solve(new Cell(0, 0), timeline, Limits.MAX_TIME);

    assertThat(thread.getCurrentThreadAllocatedBytes() - before).isLessThan(20_000);
  }
}
