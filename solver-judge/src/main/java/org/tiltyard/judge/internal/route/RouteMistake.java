package org.tiltyard.judge.internal.route;

import com.google.common.collect.Collections2;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tiltyard.io.RouteJson;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.runner.internal.problem.Question;
import org.tiltyard.runner.internal.problem.Reply;
import org.tiltyard.runner.internal.route.RouteType;

/** The well-known ways to get a planner wrong. {@link MistakenSearch} makes each of them. */
enum RouteMistake {
  STOPS_AT_FIRST_SIGHT(
      "it stops when it first sees the goal. A cheaper way may still be in the queue, so stop when"
          + " the goal is taken from it"),
  MARKS_WHEN_QUEUED(
      "it marks a cell as done when it queues it. Rolls differ in length, so a cheaper way to that"
          + " cell may come later"),
  COUNTS_TILTS("it finds the fewest tilts, and these rules ask for the fewest cells"),
  COUNTS_CELLS("it finds the fewest cells, and these rules ask for the fewest tilts"),
  DEPTH_FIRST(
      "it searches depth first, and so takes the first route that it finds. Use a queue, not a"
          + " stack"),
  GREEDY("it heads for the goal, and ignores the cost so far"),
  OVERESTIMATES(
      "its estimate is in cells while the cost is in tilts, so it overshoots. One tilt may cover"
          + " many cells"),
  OVERSHOOTS(
      "its estimate is a little above the true distance. A* finds the least cost only if the"
          + " estimate never overshoots"),
  FIRST_MEETING(
      "its searches from both ends stop where they first meet. Go on until the two nearest states"
          + " together cost as much as the best route so far"),
  MARKS_PASSED_CELLS(
      "it marks the cells that the ball rolls over as visited. Only a cell where the ball rests is"
          + " a node"),
  ONE_VISIT_FOR_A_CELL(
      "it visits each cell once, whichever way it came. Going straight on is free, so the direction"
          + " is part of the state"),
  STOPS_AT_VISITED_CELL(
      "it ends a sweep at a cell that it has seen. Cells beyond that one may be new"),
  NEVER_CAUGHT("its ball rolls over the goal. Under these rules the goal catches it"),
  ALWAYS_CAUGHT(
      "its goal catches a passing ball. Under these rules a wall must stop the ball there"),
  PAYS_FOR_WHOLE_ROLL(
      "it counts the cells of the last roll beyond the goal. The ball travels only as far as the"
          + " goal"),
  NEVER_STEERS(
      "its ball always rolls to a wall. Under these rules the tilt may change at any cell"),
  IGNORES_THIN_WALLS("it sees only blocks. There may also be thin walls between two open cells"),
  FIRST_GOAL_ONLY("it plans for the first goal alone. Any of the goals will do"),
  MOVES_OFF_ITS_GOAL("it misses that a start on a goal needs no tilt"),
  FINDS_NOTHING("it never finds a route. Is the planner finished?");

  /** Of the cases where either it or the planner fails, the share where both must. */
  private static final double CONVINCING = 0.6;

  private static final int MAX_CELLS = 2500;

  private final String explanation;

  RouteMistake(String explanation) {
    this.explanation = explanation;
  }

  String explanation() {
    return explanation;
  }

  /** Returns whether a planner could make it, and it would be one, under these rules. */
  boolean isPossibleUnder(RouteRules rules) {
    boolean countsCells = rules.minimize() == RouteRules.Minimize.CELLS;
    return switch (this) {
      case STOPS_AT_FIRST_SIGHT, MARKS_WHEN_QUEUED, FIRST_MEETING -> countsCells && !rules.steers();
      case COUNTS_TILTS, OVERSHOOTS -> countsCells;
      case COUNTS_CELLS, OVERESTIMATES -> !countsCells;
      case ONE_VISIT_FOR_A_CELL, STOPS_AT_VISITED_CELL -> rules.steers() && !countsCells;
      // Under the usual rules a cell that was rolled over never offers a quicker way.
      case MARKS_PASSED_CELLS -> !rules.steers() && !rules.equals(RouteRules.USUAL);
      case NEVER_CAUGHT -> !rules.steers() && rules.catches();
      case ALWAYS_CAUGHT -> !rules.catches();
      case PAYS_FOR_WHOLE_ROLL -> countsCells && !rules.steers() && rules.catches();
      case NEVER_STEERS -> rules.steers();
      default -> true;
    };
  }

  /**
   * How an answer compares with the optimum. Two planners with one mistake agree in this more than
   * in their routes.
   */
  private record Outcome(Kind kind, int cost) {
    enum Kind {
      RIGHT,
      LONGER,
      NOT_FOUND,
      INVALID
    }

    static Outcome of(Reply<RouteProblem, RouteJson.Answer> reply) {
      return reply
          .answer()
          .map(answer -> of(reply.question(), answer.route()))
          .orElse(new Outcome(Kind.INVALID, 0));
    }

    static Outcome of(Question<RouteProblem, RouteJson.Answer> question, Optional<Route> answer) {
      if (RouteType.optimumOf(question).mistakeIn(answer).isEmpty()) {
        return new Outcome(Kind.RIGHT, 0);
      }
      if (answer.isEmpty()) {
        return new Outcome(Kind.NOT_FOUND, 0);
      }
      return question.problem().faultIn(answer.get()).isPresent()
          ? new Outcome(Kind.INVALID, 0)
          : new Outcome(Kind.LONGER, question.problem().rules().costOf(answer.get()));
    }
  }

  /**
   * Returns the mistake that fails the same cases under those rules as the planner does, if one
   * does.
   */
  static Optional<RouteMistake> behind(
      RouteRules rules, List<Reply<RouteProblem, RouteJson.Answer>> all) {
    List<Reply<RouteProblem, RouteJson.Answer>> replies =
        all.stream()
            .filter(reply -> reply.problem().rules().equals(rules))
            .filter(reply -> reply.problem().maze().cellCount() <= MAX_CELLS)
            .toList();
    Map<RouteMistake, Double> likenesses = new EnumMap<>(RouteMistake.class);
    for (RouteMistake mistake : values()) {
      if (mistake.isPossibleUnder(rules)) {
        for (List<Direction> order : mistake.orders()) {
          likenesses.merge(mistake, mistake.likeness(replies, order), Math::max);
        }
      }
    }
    return likenesses.entrySet().stream()
        .filter(likeness -> likeness.getValue() >= CONVINCING)
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey);
  }

  /** Only a depth-first search goes quite another way under another order. */
  private Collection<List<Direction>> orders() {
    return this == DEPTH_FIRST
        ? Collections2.permutations(List.of(Direction.values()))
        : MistakenSearch.ORDERS;
  }

  /** Failing a case in the same way counts for most, and at the same cost for all. */
  private double likeness(
      List<Reply<RouteProblem, RouteJson.Answer>> replies, List<Direction> order) {
    int failed = 0;
    double alike = 0;
    for (Reply<RouteProblem, RouteJson.Answer> reply : replies) {
      Optional<Route> route = new MistakenSearch(reply.problem(), this, order, false).run();
      Outcome own = Outcome.of(reply.question(), route);
      Outcome planners = Outcome.of(reply);
      if (own.kind() != Outcome.Kind.RIGHT || planners.kind() != Outcome.Kind.RIGHT) {
        failed++;
        alike += own.equals(planners) ? 1 : own.kind() == planners.kind() ? 0.7 : 0;
      }
    }
    return failed == 0 ? 0 : alike / failed;
  }
}
