package org.tiltyard.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RouteProblemTest {
  private static final RouteProblem PROBLEM =
      new RouteProblem(Maze.of("....", "..#."), new Cell(0, 0), new Cell(0, 2));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ROLL|PASS|R2|",
        "ROLL|PASS|R3 L1|tilt 1, right, goes on past the goal at [0, 2]",
        "ROLL|STOP|R2|tilt 1, right, ends at [0, 2], where nothing stops",
        "ROLL|PASS|R1|ends at [0, 1], where nothing stops",
        "ROLL|PASS|D1|it ends at [1, 0], which is no goal",
        "STEER|STOP|R3 L1|",
        "STEER|PASS|D1 R2 U1|tilt 2, right, goes through the wall beside [1, 1]"
      })
  void namesTheFirstBrokenRule(
      RouteRules.Moves moves, RouteRules.Arrive arrive, String legs, String fault) {
    Route.Builder route = Route.builder();
    for (String leg : Splitter.on(' ').split(legs)) {
      route.roll(
          List.of(Direction.values()).get("UDLR".indexOf(leg.charAt(0))), leg.charAt(1) - '0');
    }
    Optional<String> found =
        PROBLEM
            .under(new RouteRules(moves, arrive, RouteRules.Minimize.TILTS))
            .faultIn(route.build());

    assertThat(found.isPresent()).isEqualTo(fault != null);
    found.ifPresent(text -> assertThat(text).contains(fault));
  }

  @Test
  void aRouteJoinsStepsInOneDirection() {
    Route route =
        Route.through(
            List.of(
                new Cell(3, 0),
                new Cell(3, 1),
                new Cell(3, 4),
                new Cell(1, 4),
                new Cell(1, 3),
                new Cell(2, 3)));

    assertThat(route).hasToString("[right 4, up 2, left 1, down 1]");
    assertThat(route)
        .isEqualTo(
            Route.builder()
                .roll(Direction.RIGHT, 4)
                .roll(Direction.UP, 2)
                .roll(Direction.LEFT, 1)
                .roll(Direction.DOWN, 1)
                .build())
        .isNotEqualTo(Route.builder().build());
    assertThat(route.letters()).isEqualTo("RULD");
    assertThat(route.timeline()).hasToString("[0 right, 4 up, 6 left, 7 down]");
    assertThat(RouteRules.all().stream().map(rules -> rules.costOf(route)))
        .containsExactly(4, 4, 8, 8, 4, 8);
  }

  @Test
  void refusesWhatCannotBe() {
    assertThatThrownBy(() -> Route.builder().roll(Direction.UP, 0))
        .hasMessageContaining("tilt 1 moves the ball 0 cells");
    assertThatThrownBy(() -> Route.through(List.of(new Cell(0, 0), new Cell(1, 1))))
        .hasMessageContaining("no straight way");
    assertThatThrownBy(() -> new RouteProblem(PROBLEM.maze(), new Cell(0, 0), new Cell(1, 2)))
        .hasMessageContaining("goal [1, 2] is on a wall");
    assertThatThrownBy(() -> new RouteProblem(PROBLEM.maze(), new Cell(2, 0), new Cell(0, 0)))
        .hasMessageContaining("start [2, 0] is outside");
    assertThatThrownBy(
            () -> new RouteProblem(PROBLEM.maze(), new Cell(0, 0), Set.of(), RouteRules.USUAL))
        .hasMessageContaining("no goal");
  }
}
