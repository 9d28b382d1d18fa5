package org.tiltyard.model.random;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;
import org.tiltyard.model.MazeSearch;
import org.tiltyard.model.Timeline;

class MazeRecipeTest {
  private static int passagesOf(Maze maze) {
    return IntStream.range(0, maze.cellCount())
            .map(cell -> Integer.bitCount(maze.exits(cell)))
            .sum()
        / 2;
  }

  @ParameterizedTest
  @EnumSource(names = "ROCKS", mode = EnumSource.Mode.EXCLUDE)
  void carvesAPerfectMazeAndThenLoops(MazeRecipe.Algorithm algorithm) {
    for (int seed = 0; seed < 60; seed++) {
      Maze maze =
          new MazeRecipe(algorithm, 1 + seed % 12, 1 + seed % 7, seed % 5 < 3, 0).make(seed);
      MazeSearch search = new MazeSearch(maze);
      search.spread(new Cell(0, 0));

      assertThat(passagesOf(maze)).isEqualTo(maze.openCellCount() - 1);
      assertThat(IntStream.range(0, maze.cellCount()).mapToObj(maze::cellAt).filter(maze::isOpen))
          .allMatch(cell -> search.distanceTo(cell).isPresent());
    }
    Maze braided = new MazeRecipe(algorithm, 9, 9, true, 1).make(1);
    assertThat(IntStream.range(0, 81)).noneMatch(cell -> Integer.bitCount(braided.exits(cell)) < 2);
  }

  @Test
  void wilsonMakesEachOfTheFifteenMazesOfSixCellsAsOften() {
    Multiset<Maze> made = HashMultiset.create();
    IntStream.range(0, 15_000)
        .forEach(
            seed ->
                made.add(new MazeRecipe(MazeRecipe.Algorithm.WILSON, 2, 3, true, 0).make(seed)));

    assertThat(made.entrySet())
        .hasSize(15)
        .allMatch(maze -> Math.abs(maze.getCount() - 1000) < 120);
  }

  @Test
  void thinRocksTakeTheirShareOfThePassages() {
    assertThat(passagesOf(new MazeRecipe(MazeRecipe.Algorithm.ROCKS, 100, 100, true, 0.25).make(1)))
        .isCloseTo(14_850, within(250));
  }

  /** Saved seeds depend on this. */
  @ParameterizedTest
  @CsvSource({
    "BACKTRACKER, ...#.../.#.#.#./.#.#.#./.#.###./.......",
    "WILSON, .#...../.#####./......./.#####./.#.....",
    "DIVISION, ......./##.#.##/...#.../.#.###./...#...",
    "ROCKS, .#...#./.#.#.../......./#....#./...#.#."
  })
  void aSeedGivesTheSameMazeForEver(MazeRecipe.Algorithm algorithm, String rows) {
    assertThat(String.join("/", new MazeRecipe(algorithm, 5, 7, false, 0.3).make(7).toRows()))
        .isEqualTo(rows);
  }

  @ParameterizedTest
  @EnumSource
  void eventsFitTheirSpanInEveryRhythm(Timelines.Rhythm rhythm) {
    for (long span : List.of(95L, 200L, Limits.MAX_TIME)) {
      assertThat(Timelines.of(rhythm, 95, span, 1).countBefore(span)).isEqualTo(95);
    }
    Timeline timeline = Timelines.of(rhythm, 100, 1_000_000_000, 1);
    assertThat(
            IntStream.range(1, 100)
                .filter(event -> timeline.time(event) - timeline.time(event - 1) <= 5))
        .hasSize(rhythm == Timelines.Rhythm.BURSTS ? 90 : 0);
  }
}
