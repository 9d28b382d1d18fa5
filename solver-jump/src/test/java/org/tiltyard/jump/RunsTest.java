package org.tiltyard.jump;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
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
    assertTextbookRuns(maze, Runs.compact(maze));
    assertTextbookRuns(maze, Runs.full(maze));
  }

  private static void assertTextbookRuns(Maze maze, Runs runs) {
    List<String> wrong = new ArrayList<>();
    for (int index = 0; index < maze.cellCount(); index++) {
      Cell cell = maze.cellAt(index);
      for (Tilt tilt : List.of(Tilt.UP, Tilt.DOWN, Tilt.LEFT, Tilt.RIGHT)) {
        Direction way = tilt.direction().orElseThrow();
        int expected = maze.canStep(cell, way) ? 1 + run(runs, cell.step(way), tilt) : 0;
        if (run(runs, cell, tilt) != expected) {
          wrong.add(cell + " " + tilt);
        }
      }
    }
    assertThat(wrong).isEmpty();
  }

  private static int run(Runs runs, Cell cell, Tilt tilt) {
    return runs.run(cell.row() * runs.width() + cell.col(), tilt.code());
  }
}
