package org.tiltyard.jump;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.tiltyard.api.BallsSolver;
import org.tiltyard.api.RepeatingTilts;
import org.tiltyard.contract.BallsSolverContract;
import org.tiltyard.contract.internal.Seeds;
import org.tiltyard.model.BallsProblem;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;
import org.tiltyard.model.random.BallsRecipe;
import org.tiltyard.model.random.MazeRecipe;
import org.tiltyard.model.random.Mazes;
import org.tiltyard.model.random.Timelines;

class JumpBallsSolverTest extends BallsSolverContract {
  @Override
  protected BallsSolver solver() {
    return new JumpBallsSolver();
  }

  @Override
  protected long latestTime() {
    return Limits.MAX_TIME;
  }

  /** These boards are large enough for each kind of table of runs, and for long ways to a cycle. */
  @Test
  @Seeds(few = 60, all = 1500)
  void agreesWithThePlainJumpOnLargerBoards(int seeds) {
    for (int seed = 0; seed < seeds; seed++) {
      SeededRandom random = new SeededRandom(seed);
      int rows = random.pick(List.of(12, 25, 140));
      int cols = rows == 140 ? 6 : 8 + random.nextInt(25);
      MazeRecipe maze =
          new MazeRecipe(MazeRecipe.Algorithm.ROCKS, rows, cols, random.chance(0.3), 0.15);
      BallsRecipe recipe =
          new BallsRecipe(maze, 1 + random.nextInt(rows * cols / 3), random.pick(List.of(0, 0, 2)));
      long period = random.pick(List.of(30L, 100_000L));
      BallsProblem problem =
          seed % 2 == 0
              ? recipe.spun(1 + random.nextInt(3000), random)
              : recipe.make(
                  Timelines.fromZero(Timelines.spread(9, period, seed)),
                  OptionalLong.of(period),
                  random.nextLong(2000 * period),
                  random);

      assertThat(solver().solve(problem))
          .as("seed %s", seed)
          .isEqualTo(new PlainBallsSolver().solve(problem));
    }
  }

  @Test
  @Seeds(few = 200, all = 3000)
  void oneBallGoesWhereTheTiltSolversTakeIt(int seeds) {
    for (int seed = 0; seed < seeds; seed++) {
      SeededRandom random = new SeededRandom(seed);
      Maze maze = Mazes.scattered(3 + random.nextInt(20), 3 + random.nextInt(20), 0.1, seed);
      Timeline timeline = Timelines.bursts(1 + random.nextInt(9), 1 + random.nextInt(30), seed);
      long period = timeline.time(timeline.size() - 1) + 1 + random.nextInt(9);
      long endTime = random.nextLong(seed % 2 == 0 ? 300 : Limits.MAX_TIME);
      TiltProblem tilt = new TiltProblem(maze, Mazes.anyOpenCell(maze, random), timeline, endTime);

      assertThat(solver().solve(BallsProblem.of(tilt, OptionalLong.empty())).balls())
          .containsExactly(new JumpSolver().solve(tilt));
      assertThat(solver().solve(BallsProblem.of(tilt, OptionalLong.of(period))).balls())
          .containsExactly(RepeatingTilts.solve(new JumpSolver(), tilt, period))
          .containsExactly(RepeatingTilts.solve(new PlainJumpSolver(), tilt, period));
    }
  }

  @Test
  void allocatesNothingForAnEvent() {
    Timeline timeline = Timelines.bursts(100_000, 150, 1);
    BallsProblem problem =
        new BallsRecipe(MazeRecipe.rocks(100, 100, 0.16), 10, 0)
            .make(timeline, OptionalLong.empty(), Limits.MAX_TIME, new SeededRandom(1));
    var thread = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    solver().solve(problem);

    long before = thread.getCurrentThreadAllocatedBytes();
    solver().solve(problem);

    assertThat(thread.getCurrentThreadAllocatedBytes() - before).isLessThan(50_000);
  }
}
