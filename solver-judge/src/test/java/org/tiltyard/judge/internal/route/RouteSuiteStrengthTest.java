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
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.RouteJson;
import org.tiltyard.judge.internal.GroupSeeds;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.reference.RouteOptimum;
import org.tiltyard.runner.internal.problem.Question;
import org.tiltyard.runner.internal.problem.Reply;
import org.tiltyard.runner.internal.route.RouteType;

class RouteSuiteStrengthTest {
  private static final List<List<Direction>> ORDERS =
      List.copyOf(Collections2.permutations(List.of(Direction.values())));

  static List<RouteRules> rules() {
    return RouteRules.all();
  }

  private static List<RouteProblem> cases(RouteRules rules, long seed) {
    return RouteCases.under(
        rules, GroupSeeds.randomFor(ProblemKind.ROUTE, RouteCases.groupOf(rules), seed));
  }

  private static Reply<RouteProblem, RouteJson.Answer> reply(
      Question<RouteProblem, RouteJson.Answer> question, Optional<Route> route) {
    return question.replyOf(new RouteJson.Answer(route, true), false);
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
    var questions = cases(rules, 1).stream().distinct().map(RouteType.INSTANCE::question).toList();
    List<Direction> unusual =
        List.of(Direction.DOWN, Direction.LEFT, Direction.RIGHT, Direction.UP);
    List<String> misnamed = new ArrayList<>();
    for (RouteMistake mistake : RouteMistake.values()) {
      if (mistake.isPossibleUnder(rules)) {
        var replies =
            questions.stream()
                .map(
                    each ->
                        reply(
                            each,
                            new MistakenSearch(each.problem(), mistake, unusual, false).run()))
                .toList();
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
    var replies =
        cases(RouteRules.USUAL, 1).stream()
            .map(RouteType.INSTANCE::question)
            .map(each -> reply(each, each.right().route().filter(route -> route.tilts() < 4)))
            .toList();

    assertThat(RouteMistake.behind(RouteRules.USUAL, replies)).isEmpty();
  }
}
