package org.tiltyard.jump.internal.tilt;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.jump.Stepper;
import org.tiltyard.jump.internal.runs.BitRuns;
import org.tiltyard.jump.internal.runs.ByteRuns;
import org.tiltyard.jump.internal.runs.Runs;
import org.tiltyard.jump.internal.runs.ShortRuns;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;
import org.tiltyard.model.random.Mazes;

class EventPlayerTest {
  private static final int ROWS = 17;
  private static final int COLS = 23;
  private static final int EVENTS = 200;

  /** Long rolls wash a mistake out, so play begins at every event and ends soon after a block. */
  @ParameterizedTest
  @ValueSource(ints = {0, 2, 10, 50, 100})
  void playsAnyMixOfLongAndShortRollsFromAnyEvent(int percentShort) {
    SeededRandom random = new SeededRandom(percentShort);
    Maze thinWalls = Mazes.backtracker(ROWS, COLS, 1, 1);
    assertThat(thinWalls.hasThinWalls()).isTrue();
    for (Maze maze :
        List.of(Mazes.open(ROWS, COLS), Mazes.scattered(ROWS, COLS, 0.1, 1), thinWalls)) {
      for (EventPlayer jumper : everyJumper(maze)) {
        for (int first = 0; first < EVENTS; first++) {
          Timeline timeline = mixed(percentShort, random);
          int last = Math.min(first + EventBlocks.SIZE * (1 + first % 2), EVENTS - 1);
          Cell from = Mazes.anyOpenCell(maze, random);
          TiltProblem problem =
              new TiltProblem(maze, from, timeline, timeline.time(last) + random.nextInt(3));

          assertThat(jumper.play(problem, first, maze.indexOf(from)))
              .as("from event %s", first)
              .isEqualTo(Stepper.play(problem, first, from));
        }
      }
    }
  }

  private static List<EventPlayer> everyJumper(Maze maze) {
    Runs bytes = new ByteRuns(maze);
    return List.of(
        new EventPlayer(maze, bytes, null),
        new EventPlayer(maze, bytes, new RestingCells(maze, bytes)),
        new EventPlayer(maze, new ShortRuns(maze), null),
        new EventPlayer(maze, new BitRuns(maze), null));
  }

  /** The long gaps include the least that crosses the maze, and one that overflows an int. */
  private static Timeline mixed(int percentShort, SeededRandom random) {
    Timeline.Builder timeline = Timeline.builder();
    long time = 0;
    for (int event = 0; event < EVENTS; event++) {
      timeline.at(time, random.pick(List.of(Tilt.values())));
      boolean isShort = random.nextInt(100) < percentShort;
      time += random.pick(isShort ? List.of(1L, 2L, 5L, COLS - 2L) : List.of(COLS - 1L, 1L << 32));
    }
    return timeline.build();
  }
}
