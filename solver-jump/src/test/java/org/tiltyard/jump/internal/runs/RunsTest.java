package org.tiltyard.jump.internal.runs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.random.Mazes;

/** A wrong run can wash out of a final answer, so the tables are checked cell by cell. */
class RunsTest {
  @ParameterizedTest
  @CsvSource({
    "1, 1",
    "7, 9",
    "8, 8",
    "9, 7",
    "1, 9",
    "13, 11",
    "128, 8",
    "127, 127",
    "100, 100",
    "128, 128",
    "128, 1",
    "1, 128",
    "129, 3",
    "3, 129",
    "200, 333",
    "4096, 9",
    "9, 4096"
  })
  void everyRunIsOneMoreThanTheNextCells(int rows, int cols) {
    for (double walls : new double[] {0, 0.002, 0.05, 0.5}) {
      assertTextbookRuns(Mazes.scattered(rows, cols, walls, rows));
    }
    assertTextbookRuns(Mazes.backtracker(rows, cols, 1, rows));
  }

  private static void assertTextbookRuns(Maze maze) {
    assertTextbookRuns(maze, new ShortRuns(maze));
    assertTextbookRuns(maze, new BitRuns(maze));
    if (ByteRuns.fits(maze)) {
      assertTextbookRuns(maze, new ByteRuns(maze));
      // The largest open maze leaves the highest numbers behind in the scratch array.
      ByteRuns.inScratch(Mazes.scattered(128, 128, 0, 1));
      assertTextbookRuns(maze, ByteRuns.inScratch(maze));
    }
  }

  private static void assertTextbookRuns(Maze maze, Runs runs) {
    List<String> wrong = new ArrayList<>();
    for (int index = 0; index < maze.cellCount(); index++) {
      Cell cell = maze.cellAt(index);
      for (Tilt tilt : List.of(Tilt.UP, Tilt.DOWN, Tilt.LEFT, Tilt.RIGHT)) {
        Direction way = tilt.direction().orElseThrow();
        int expected =
            maze.canStep(cell, way) ? 1 + runs.run(index + maze.stride(way), tilt.code()) : 0;
        if (runs.run(index, tilt.code()) != expected) {
          wrong.add(cell + " " + tilt);
        }
      }
    }
    assertThat(wrong).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 4093, 4095, 4096})
  void bitsFindTheRowAtBothEndsOfEveryRow(int cols) {
    int rows = Limits.MAX_SIDE;
    Runs runs = new BitRuns(Mazes.open(rows, cols));
    for (int row = 0; row < rows; row++) {
      assertThat(runs.run(row * cols, Tilt.UP.code())).isEqualTo(row);
      assertThat(runs.run(row * cols + cols - 1, Tilt.UP.code())).isEqualTo(row);
    }
  }
}
