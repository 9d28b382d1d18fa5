package org.tiltyard.jump;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.api.PreparedMaze;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;
import org.tiltyard.model.random.Mazes;

/** A wrong step can wash out of a long timeline, so these are short and end at many times. */
class JumperTest {
  @ParameterizedTest
  @CsvSource({"1, 1", "9, 7", "128, 128", "128, 2", "129, 70", "3, 300"})
  void everyKindOfRunsAgreesWithThePlainSolver(int rows, int cols) {
    SeededRandom random = new SeededRandom(rows);
    for (Maze maze :
        List.of(
            Mazes.open(rows, cols),
            Mazes.scattered(rows, cols, 0.05, 1),
            Mazes.backtracker(rows, cols, 1, 1))) {
      PreparedMaze plain = new PlainJumpSolver().prepare(maze);
      List<Runs> kinds = List.of(Runs.compact(maze), Runs.full(maze));
      for (int trial = 0; trial < 300; trial++) {
        Timeline timeline = mixedGaps(Math.max(rows, cols), random);
        Cell start = Mazes.anyOpenCell(maze, random);
        long endTime = timeline.time(random.nextInt(timeline.size())) + random.nextInt(3);
        TiltProblem problem = new TiltProblem(maze, start, timeline, endTime);
        int switchEvent = random.nextInt(problem.eventCount() + 1);
        Cell atSwitch =
            plain.solve(
                start,
                timeline,
                switchEvent < problem.eventCount() ? timeline.time(switchEvent) : endTime);
        Cell expected = plain.solve(start, timeline, endTime);

        assertThat(new JumpSolver().solve(problem)).isEqualTo(expected);
        for (Runs runs : kinds) {
          assertThat(Jumper.play(runs, problem, switchEvent, atSwitch)).isEqualTo(expected);
        }
      }
    }
  }

  /** Most gaps are long, but in some timelines many are short or just about the side. */
  private static Timeline mixedGaps(int side, SeededRandom random) {
    double shortShare = random.pick(List.of(0.0, 0.02, 0.5, 1.0));
    Timeline.Builder timeline = Timeline.builder();
    long time = 0;
    for (int event = random.pick(List.of(1, 66, 67, 130, 200)); event > 0; event--) {
      time += random.chance(shortShare) ? 1 + random.nextInt(side + 1) : (1L << 32) + 1;
      timeline.at(time, random.pick(List.of(Tilt.values())));
    }
    return timeline.build();
  }
}
