package org.tiltyard.reference;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;
import org.tiltyard.model.random.Mazes;
import org.tiltyard.model.random.Timelines;

class TrajectoryTest {
  @Test
  void agreesWithTheRulesInEverySecond() {
    for (long seed = 0; seed < 200; seed++) {
      Maze maze =
          seed % 2 == 0 ? Mazes.scattered(9, 14, 0.15, seed) : Mazes.backtracker(7, 5, 1, seed);
      Timeline timeline = Timelines.spread(30, 200, seed);
      Cell ball = Mazes.anyOpenCell(maze, new SeededRandom(seed));
      Trajectory trajectory = Trajectory.of(new TiltProblem(maze, ball, timeline, 100));
      Direction way = null;
      for (int second = 0, next = 0; second < 250; second++) {
        assertThat(trajectory.cellAt(second)).as("seed %d at %d", seed, second).isEqualTo(ball);
        if (next < timeline.size() && timeline.time(next) == second) {
          way = timeline.tilt(next++).direction().orElse(null);
        }
        ball = way != null && maze.canStep(ball, way) ? ball.step(way) : ball;
      }
    }
  }

  @Test
  void reachesTheLatestTime() {
    Timeline timeline = Timeline.builder().at(Limits.MAX_TIME - 2, Tilt.RIGHT).build();
    TiltProblem problem =
        new TiltProblem(Maze.of("....."), new Cell(0, 0), timeline, Limits.MAX_TIME);

    assertThat(Trajectory.of(problem).end()).isEqualTo(new Cell(0, 2));
  }

  @Test
  void saysWhatStoppedTheBall() {
    Maze maze = Maze.builder().addRow("...#").addRow("....").addWall(1, 2, Direction.UP).build();
    Timeline timeline =
        Timeline.builder()
            .at(1, Tilt.RIGHT)
            .at(2, Tilt.RIGHT)
            .at(5, Tilt.DOWN)
            .at(6, Tilt.UP)
            .at(7, Tilt.LEFT)
            .at(8, Tilt.DOWN)
            .build();
    Cell corner = new Cell(0, 0);
    Cell middle = new Cell(0, 1);
    Cell last = new Cell(0, 2);

    assertThat(Trajectory.of(new TiltProblem(maze, corner, timeline, 8)).stretches())
        .containsExactly(
            new Stretch(0, 1, Tilt.FLAT, corner, corner, Stretch.Stop.FLAT_BOARD),
            new Stretch(1, 2, Tilt.RIGHT, corner, middle, Stretch.Stop.NEXT_EVENT),
            new Stretch(2, 5, Tilt.RIGHT, middle, last, Stretch.Stop.BLOCK),
            new Stretch(5, 6, Tilt.DOWN, last, last, Stretch.Stop.THIN_WALL),
            new Stretch(6, 7, Tilt.UP, last, last, Stretch.Stop.EDGE),
            new Stretch(7, 8, Tilt.LEFT, last, middle, Stretch.Stop.END_TIME));
  }

  @Test
  void hasNoStretchWhenNoTimePasses() {
    TiltProblem problem =
        new TiltProblem(Maze.of("."), new Cell(0, 0), Timelines.bursts(3, 2, 1), 0);

    assertThat(Trajectory.of(problem).stretches()).isEmpty();
  }
}
