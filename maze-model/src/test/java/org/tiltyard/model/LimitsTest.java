package org.tiltyard.model;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.Collections;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.tiltyard.model.random.MazeRecipe;
import org.tiltyard.model.random.Mazes;
import org.tiltyard.model.random.Timelines;

/** Each limit admits its own value, and refuses the next. */
class LimitsTest {
  static Stream<Arguments> limits() {
    return Stream.of(
        limit("goals", Limits.MAX_GOALS, Limits::checkGoals),
        limit("odds", Limits.MAX_ODDS_CELLS, Limits::checkOddsCells),
        limit("rows", Limits.MAX_SIDE, rows -> Maze.of(Collections.nCopies(rows, "."))),
        limit("columns", Limits.MAX_SIDE, cols -> Maze.of(".".repeat(cols))),
        limit(
            "a recipe's side",
            Limits.MAX_SIDE,
            side -> new MazeRecipe(MazeRecipe.Algorithm.WILSON, side, 1, true, 0)),
        limit(
            "a recipe's share",
            100,
            percent -> new MazeRecipe(MazeRecipe.Algorithm.WILSON, 1, 1, true, percent / 100.0)),
        limit("rocks", 100, percent -> Mazes.scattered(1, 1, percent / 100.0, 1)),
        limit("events in a span", 9, events -> Timelines.of(Timelines.Rhythm.EVEN, events, 9, 1)),
        limit(
            "a route's cells",
            (1 << 28) - 1,
            cells -> Route.builder().roll(Direction.UP, 1).roll(Direction.LEFT, cells)));
  }

  private static Arguments limit(String name, int most, IntConsumer attempt) {
    return arguments(name, most, attempt);
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("limits")
  void holdsExactly(String name, int most, IntConsumer attempt) {
    attempt.accept(most);
    assertThatThrownBy(() -> attempt.accept(most + 1))
        .as(name)
        .isInstanceOf(InvalidProblemException.class);
  }
}
