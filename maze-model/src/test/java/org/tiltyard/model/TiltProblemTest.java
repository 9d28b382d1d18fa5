package org.tiltyard.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TiltProblemTest {
  private static final Maze MAZE = Maze.of(".#");
  private static final Timeline EVENTS =
      Timeline.builder().at(1, Tilt.UP).at(4, Tilt.LEFT).at(9, Tilt.UP).build();

  @ParameterizedTest
  @CsvSource({
    "0, 1, 5, is on a wall",
    "1, 0, 5, is outside the 1 x 2 maze",
    "0, -1, 5, is outside",
    "0, 0, -5, end time -5 is negative"
  })
  void refusesABadStartOrEnd(int row, int col, long endTime, String message) {
    assertThatThrownBy(() -> new TiltProblem(MAZE, new Cell(row, col), EVENTS, endTime))
        .isInstanceOf(InvalidProblemException.class)
        .hasMessageContaining(message);
  }

  @Test
  void theEndTimeCutsEventsShort() {
    TiltProblem problem = new TiltProblem(MAZE, new Cell(0, 0), EVENTS, 6);

    assertThat(problem.eventCount()).isEqualTo(2);
    assertThat(IntStream.range(0, 3).mapToLong(problem::duration)).containsExactly(3L, 2L, 0L);
  }
}
