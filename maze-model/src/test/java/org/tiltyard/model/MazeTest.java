package org.tiltyard.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class MazeTest {
  @Test
  void blocksAndEdgesStopAStep() {
    Maze maze = Maze.of("..", ".#");

    assertThat(maze.canStep(new Cell(0, 0), Direction.RIGHT)).isTrue();
    assertThat(maze.canStep(new Cell(0, 1), Direction.DOWN)).isFalse();
    assertThat(maze.canStep(new Cell(0, 1), Direction.RIGHT)).isFalse();
    assertThat(maze.canStep(new Cell(1, 1), Direction.UP)).isFalse();
    assertThat(maze.canStep(new Cell(-1, 0), Direction.DOWN)).isFalse();
    assertThat(maze.openCellCount()).isEqualTo(3);
    assertThat(maze.toRows()).containsExactly("..", ".#");
  }

  @Test
  void aThinWallIsTheSameWhicheverCellNamesIt() {
    Maze fromLeft = Maze.builder().addRow("..").addWall(0, 0, Direction.RIGHT).build();
    Maze fromRight = Maze.builder().addRow("..").addWall(0, 1, Direction.LEFT).build();

    assertThat(fromLeft)
        .isEqualTo(fromRight)
        .hasSameHashCodeAs(fromRight)
        .isNotEqualTo(Maze.of(".."));
    assertThat(fromLeft.hasThinWall(new Cell(0, 1), Direction.LEFT)).isTrue();
    assertThat(fromLeft.hasThinWall(new Cell(0, 1), Direction.RIGHT)).isFalse();
  }

  @Test
  void aBuiltMazeDoesNotChangeWithItsBuilder() {
    MazeBuilder builder = Maze.builder().addRow("..");
    Maze built = builder.build();
    builder.addRow("..").addWall(0, 0, Direction.RIGHT);

    assertThat(built).isEqualTo(Maze.of(".."));
  }

  static Stream<Arguments> badMazes() {
    return Stream.of(
        arguments(List.of(), "no rows"),
        arguments(List.of(""), "row 0 is empty"),
        arguments(List.of("..", "."), "row 1 has length 1 but row 0 has length 2"),
        arguments(List.of(".x"), "'x' in column 1"),
        arguments(List.of(".\u001b"), "U+001B"),
        arguments(List.of(".".repeat(4097)), "4097 cells; the limit is 4096"),
        arguments(Collections.nCopies(4097, "."), "4097 rows or more; the limit is 4096"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("badMazes")
  void refusesBadRows(List<String> rows, String message) {
    assertThatThrownBy(() -> Maze.of(rows))
        .isInstanceOf(InvalidProblemException.class)
        .hasMessageContaining(message);
  }

  @Test
  void knowsWhetherItHasAThinWall() {
    assertThat(Maze.of("..#", "#..", "...").hasThinWalls()).isFalse();
    for (Direction side : Direction.values()) {
      assertThat(
              Maze.builder()
                  .addRow("...")
                  .addRow("...")
                  .addRow("...")
                  .addWall(1, 1, side)
                  .build()
                  .hasThinWalls())
          .isTrue();
    }
  }

  @Test
  void noTwoCellsOfALargeMazeShareAHashCode() {
    assertThat(
            IntStream.range(0, 1000 * 1000)
                .map(at -> new Cell(at / 1000, at % 1000).hashCode())
                .distinct()
                .count())
        .isEqualTo(1000 * 1000);
  }
}
