package org.tiltyard.jump;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.api.PreparedMaze;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.contract.TiltSolverContract;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.Tilt;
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

  /** Flat events first, then long rolls: the later those begin, the later the walk ends. */
  @ParameterizedTest
  @ValueSource(ints = {20, 128, 200})
  void mayStopWalkingAtAnyEvent(int side) {
    Maze maze = Mazes.scattered(side, side, 0.2 / side, side);
    SeededRandom random = new SeededRandom(side);
    int events = 6 * side;
    for (int flat = 0; flat <= events; flat++) {
      Timeline.Builder timeline = Timeline.builder();
      long time = 0;
      for (int event = 0; event < events; event++) {
        timeline.at(time, event < flat ? Tilt.FLAT : random.pick(List.of(Tilt.values())));
        time += 1L + random.nextInt(side);
      }
      TiltProblem problem =
          new TiltProblem(maze, Mazes.anyOpenCell(maze, random), timeline.build(), time);

      assertThat(solver().solve(problem)).as("%s flat", flat).isEqualTo(Stepper.solve(problem));
    }
  }

  @ParameterizedTest
  @CsvSource({"5, 5", "10, 10", "300, 1", "1, 300", "100, 100", "129, 129", "256, 256", "400, 400"})
  void agreesWithTheStepperAtEverySize(int rows, int cols) {
    Maze maze = Mazes.scattered(rows, cols, 0.05, 1);
    PreparedMaze prepared = solver().prepare(maze);
    SeededRandom random = new SeededRandom(rows);
    for (int events : new int[] {1, 5, 64, 65, 100, 3000, 30_000}) {
      for (int gap : new int[] {5, 100, 1000}) {
        Timeline timeline = Timelines.bursts(events, gap, random.nextLong());
        Cell start = Mazes.anyOpenCell(maze, random);
        long endTime = timeline.time(events - 1) + random.nextInt(gap);
        TiltProblem problem = new TiltProblem(maze, start, timeline, endTime);
        Cell expected = Stepper.solve(problem);

        assertThat(solver().solve(problem)).isEqualTo(expected);
        assertThat(prepared.solve(start, timeline, endTime)).isEqualTo(expected);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"100, 5, false", "2000, 100, false", "150, 10000, true", "300, 10000, true"})
  void buildsRunsOnlyWhereTheyPay(int side, int events, boolean builds) {
    Timeline timeline = Timelines.spread(events, 1_000_000_000, 1);
    TiltProblem problem =
        new TiltProblem(Mazes.open(side, side), new Cell(0, 0), timeline, 1_000_000_000);
    var thread = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    TiltSolver solver = solver();
    solver.solve(problem);

    long before = thread.getCurrentThreadAllocatedBytes();
    solver.solve(problem);
    long bytes = thread.getCurrentThreadAllocatedBytes() - before;

    assertThat(bytes).isBetween(builds ? 10_000L : 0, builds ? 9L * side * side : 1000);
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
