package org.tiltyard.model.random;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.Timeline;

class GeneratorsTest {
  @Test
  void randomNumbersAreSplitMix64() {
    // The JDK's SplittableRandom is an independent implementation of the same algorithm.
    SplittableRandom expected = new SplittableRandom(42);
    SeededRandom actual = new SeededRandom(42);
    for (int draw = 0; draw < 100; draw++) {
      assertThat(actual.nextLong()).isEqualTo(expected.nextLong());
    }
  }

  @Test
  void theSeedDecidesTheOutput() {
    assertThat(Mazes.corridors(21, 31, 5))
        .isEqualTo(Mazes.corridors(21, 31, 5))
        .isNotEqualTo(Mazes.corridors(21, 31, 6));
    assertThat(Timelines.spread(50, 1000, 5))
        .isEqualTo(Timelines.spread(50, 1000, 5))
        .isNotEqualTo(Timelines.spread(50, 1000, 6));
  }

  @Test
  void perfectMazesAreTrees() {
    for (int seed = 1; seed <= 20; seed++) {
      for (Maze maze :
          List.of(Mazes.backtracker(seed, 13, 0, seed), Mazes.corridors(seed, 14, seed))) {
        assertThat(reachable(maze)).isEqualTo(maze.openCellCount());
        assertThat(exitCounts(maze).sum()).isEqualTo(2 * (maze.openCellCount() - 1));
      }
    }
  }

  @Test
  void loopsOpenDeadEnds() {
    assertThat(exitCounts(Mazes.backtracker(20, 20, 0, 1))).contains(1);
    assertThat(exitCounts(Mazes.backtracker(20, 20, 1, 1))).doesNotContain(1);
  }

  @Test
  void scattersTheShareOfWallsAskedFor() {
    assertThat(Mazes.scattered(100, 100, 0.3, 1).openCellCount()).isBetween(6800, 7200);
  }

  @Test
  void timelinesKeepTheirBounds() {
    Timeline full = Timelines.spread(100, 100, 1);
    Timeline bursts = Timelines.bursts(1000, 5, 1);

    assertThat(full.time(99)).isEqualTo(99);
    assertThat(
            IntStream.range(1, 1000)
                .mapToLong(event -> bursts.time(event) - bursts.time(event - 1)))
        .containsOnly(1L, 2L, 3L, 4L, 5L);
    assertThatThrownBy(() -> Timelines.spread(101, 100, 1)).hasMessageContaining("do not fit");
    assertThatThrownBy(() -> Mazes.open(4097, 1)).hasMessageContaining("from 1 to 4096");
  }

  private static IntStream exitCounts(Maze maze) {
    return IntStream.range(0, maze.cellCount()).map(index -> Integer.bitCount(maze.exits(index)));
  }

  private static int reachable(Maze maze) {
    Set<Cell> seen = new HashSet<>();
    Deque<Cell> todo = new ArrayDeque<>(List.of(new Cell(0, 0)));
    while (!todo.isEmpty()) {
      Cell cell = todo.pop();
      if (seen.add(cell)) {
        Stream.of(Direction.values())
            .filter(way -> maze.canStep(cell, way))
            .forEach(way -> todo.push(cell.step(way)));
      }
    }
    return seen.size();
  }
}
