package org.tiltyard.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.model.random.MazeRecipe;
import org.tiltyard.model.random.Puzzles;

class RouteOptimumTest {
  @Test
  void tellsAnInvalidPlanFromALongerOne() {
    RouteOptimum optimum =
        RouteOptimum.of(new RouteProblem(Maze.of("..", ".."), new Cell(0, 0), new Cell(0, 1)));
    Route round =
        Route.builder()
            .roll(Direction.DOWN, 1)
            .roll(Direction.RIGHT, 1)
            .roll(Direction.UP, 1)
            .build();

    assertThat(optimum.mistakeIn(optimum.route())).isEmpty();
    assertThat(optimum.mistakeIn(Optional.of(round)))
        .contains("the plan is valid but longer: 3 tilts, where the best has 1");
    assertThat(optimum.mistakeIn(Optional.of(Route.builder().build())))
        .contains("the plan is invalid: it ends at [0, 0], which is no goal");
    assertThat(optimum.mistakeIn(Optional.empty()))
        .contains("it found no route, but there is one of 1 tilt");
  }

  @Test
  void aPuzzleNeedsTheTiltsThatWereAskedFor() {
    for (RouteRules rules :
        RouteRules.all().stream()
            .filter(each -> each.minimize() == RouteRules.Minimize.TILTS)
            .toList()) {
      for (MazeRecipe.Algorithm algorithm : MazeRecipe.Algorithm.values()) {
        RouteProblem puzzle =
            Puzzles.generate(
                new MazeRecipe(algorithm, 12, 12, algorithm != MazeRecipe.Algorithm.ROCKS, 0.25),
                rules,
                12,
                1);
        assertThat(RouteOptimum.of(puzzle).route().orElseThrow().tilts())
            .isGreaterThanOrEqualTo(12);
      }
    }
    assertThatThrownBy(
            () ->
                Puzzles.generate(
                    new MazeRecipe(MazeRecipe.Algorithm.ROCKS, 2, 2, false, 0),
                    RouteRules.USUAL,
                    3,
                    1))
        .hasMessageContaining("needs 2 tilts, not 3");
  }

  @Test
  void theCheapestRouteDependsOnTheRules() {
    RouteProblem stairs =
        new RouteProblem(
            Maze.of("......", "..###.", "#..##.", "##....", "######"),
            new Cell(0, 0),
            new Cell(3, 3));

    assertThat(
            RouteRules.all().stream()
                .map(
                    rules ->
                        RouteOptimum.of(stairs.under(rules)).route().map(rules::costOf).orElse(-1)))
        .containsExactly(3, -1, 6, -1, 3, 6);
  }
}
