package org.tiltyard.app.internal.route;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.TextInput;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.reference.RouteOptimum;

class NoRouteAdviceTest {
  @ParameterizedTest
  @CsvSource({
    "S#G, STOP, NOTHING_HELPS",
    "SG., STOP, STEER_OR_PASS",
    "S../.G./..., STOP, STEER_BUT_NOT_PASS",
    "S../.G./..., PASS, STEER"
  })
  void namesTheRulesThatWouldHelp(String rows, RouteRules.Arrive arrive, NoRouteAdvice expected) {
    RouteProblem problem =
        new MazeFileReader(TextInput.of("a maze", rows.replace('/', '\n')))
            .first()
            .toRoute()
            .under(new RouteRules(RouteRules.Moves.ROLL, arrive, RouteRules.Minimize.TILTS));

    assertThat(RouteOptimum.of(problem).route()).isEmpty();
    assertThat(NoRouteAdvice.of(problem, looser -> RouteOptimum.of(looser).route()))
        .isEqualTo(expected);
  }
}
