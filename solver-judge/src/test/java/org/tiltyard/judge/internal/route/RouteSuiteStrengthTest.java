package org.tiltyard.judge.internal.route;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Collections2;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.reference.RouteOptimum;

class RouteSuiteStrengthTest {
  private static final List<List<Direction>> ORDERS =
      List.copyOf(Collections2.permutations(List.of(Direction.values())));

  static List<RouteRules> rules() {
    return RouteRules.all();
  }

  private static List<RouteProblem> cases(RouteRules rules, long seed) {
    return RouteCases.groups(seed).get(RouteCases.groupOf(rules)).get();
  }

  @ParameterizedTest
  @MethodSource("rules")
  void everySeedCatchesEveryMistakeWithinItsGroup(RouteRules rules) {
    for (int seed = 0; seed < 20; seed++) {
      Map<RouteProblem, RouteOptimum> cases = Maps.toMap(cases(rules, seed), RouteOptimum::of);
      for (RouteMistake mistake : RouteMistake.values()) {
        for (int variant = seed % 4;
            variant < 2 * ORDERS.size() && mistake.isPossibleUnder(rules);
            variant += 7) {
          List<Direction> order = ORDERS.get(variant / 2);
          boolean prefersLater = variant % 2 == 0;

          assertThat(
                  cases.keySet().stream()
                      .anyMatch(
                          problem ->
                              cases
                                  .get(problem)
                                  .mistakeIn(
                                      new MistakenSearch(problem, mistake, order, prefersLater)
                                          .run())
                                  .isPresent()))
              .as("%s under seed %d, %s", mistake, seed, order)
              .isTrue();
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("rules")
  void aMistakeIsNamedWhateverTheOrderOfDirections(RouteRules rules) {
    Map<RouteProblem, RouteOptimum> cases = Maps.toMap(cases(rules, 1), RouteOptimum::of);
    List<Direction> unusual =
        List.of(Direction.DOWN, Direction.LEFT, Direction.RIGHT, Direction.UP);
    List<String> misnamed = new ArrayList<>();
    for (RouteMistake mistake : RouteMistake.values()) {
      if (mistake.isPossibleUnder(rules)) {
        List<RouteMistake.Attempt> replies = new ArrayList<>();
        cases.forEach(
            (problem, optimum) ->
                replies.add(
                    new RouteMistake.Attempt(
                        problem,
                        optimum,
                        RouteMistake.Outcome.of(
                            problem,
                            optimum,
                            new MistakenSearch(problem, mistake, unusual, false).run()))));
        Optional<RouteMistake> named = RouteMistake.behind(rules, replies);
        if (!named.equals(Optional.of(mistake))) {
          misnamed.add(mistake + " as " + named);
        }
      }
    }

    assertThat(misnamed).isEmpty();
  }

  @Test
  void aSlipOfNoKnownKindIsNotNamed() {
    List<RouteMistake.Attempt> replies = new ArrayList<>();
    for (RouteProblem problem : cases(RouteRules.USUAL, 1)) {
      RouteOptimum optimum = RouteOptimum.of(problem);
      Optional<Route> answer = optimum.route().filter(route -> route.tilts() < 4);
      replies.add(
          new RouteMistake.Attempt(
              problem, optimum, RouteMistake.Outcome.of(problem, optimum, answer)));
    }

    assertThat(RouteMistake.behind(RouteRules.USUAL, replies)).isEmpty();
  }
}
