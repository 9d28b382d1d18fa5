package org.tiltyard.reference;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;

/**
 * The cheapest route, and what is wrong with another answer.
 *
 * <p>It is Dijkstra's algorithm, in which an edge is one tilt. It shares no code with a planner,
 * and takes O(C) space for C cells.
 */
public final class RouteOptimum {
  private record Visit(int cost, int cell) {}

  private final RouteProblem problem;
  private final Optional<Route> route;

  private RouteOptimum(RouteProblem problem, Optional<Route> route) {
    this.problem = problem;
    this.route = route;
  }

  public static RouteOptimum of(RouteProblem problem) {
    return new RouteOptimum(problem, new Search(problem).run());
  }

  /**
   * Takes the {@link #route} that an earlier search of this problem found.
   *
   * @hidden because it serves only the tools
   */
  @SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
  public static RouteOptimum known(RouteProblem problem, Optional<Route> best) {
    return new RouteOptimum(problem, best);
  }

  /** Returns one of the cheapest routes, or none if no goal can be reached. */
  public Optional<Route> route() {
    return route;
  }

  /** Returns why an answer is not right. Any valid route of the least cost is right. */
  public Optional<String> mistakeIn(Optional<Route> answer) {
    if (answer.isEmpty()) {
      return route.map(best -> "it found no route, but there is one of " + costInWords(best));
    }
    Optional<String> fault = problem.faultIn(answer.get());
    if (fault.isPresent()) {
      return Optional.of("the plan is invalid: " + fault.get());
    }
    return route
        .filter(best -> problem.rules().costOf(best) < problem.rules().costOf(answer.get()))
        .map(
            best ->
                "the plan is valid but longer: "
                    + costInWords(answer.get())
                    + ", where the best has "
                    + problem.rules().costOf(best));
  }

  private String costInWords(Route any) {
    int cost = problem.rules().costOf(any);
    return cost
        + (problem.rules().minimize() == RouteRules.Minimize.TILTS ? " tilt" : " cell")
        + (cost == 1 ? "" : "s");
  }

  private static final class Search {
    private final RouteProblem problem;
    private final Maze maze;
    private final BitSet goals = new BitSet();
    private final int[] costs;
    private final int[] previous;
    private final Queue<Visit> frontier = new PriorityQueue<>(Comparator.comparingInt(Visit::cost));

    Search(RouteProblem problem) {
      this.problem = problem;
      maze = problem.maze();
      problem.goals().forEach(goal -> goals.set(maze.indexOf(goal)));
      costs = new int[maze.cellCount()];
      previous = new int[maze.cellCount()];
      Arrays.fill(costs, Integer.MAX_VALUE);
    }

    Optional<Route> run() {
      offer(-1, maze.indexOf(problem.start()), 0);
      while (!frontier.isEmpty()) {
        Visit visit = frontier.remove();
        if (goals.get(visit.cell())) {
          return Optional.of(routeTo(visit.cell()));
        }
        if (visit.cost() == costs[visit.cell()]) {
          for (Direction way : Direction.values()) {
            tilt(visit, way);
          }
        }
      }
      return Optional.empty();
    }

    private void tilt(Visit from, Direction way) {
      RouteRules rules = problem.rules();
      int ball = from.cell();
      for (int steps = 1; (maze.exits(ball) & way.bit()) != 0; steps++) {
        ball += maze.stride(way);
        int cost = from.cost() + (rules.minimize() == RouteRules.Minimize.TILTS ? 1 : steps);
        boolean ends = (maze.exits(ball) & way.bit()) == 0 || (rules.catches() && goals.get(ball));
        if (ends || rules.steers()) {
          offer(from.cell(), ball, cost);
        }
        // A steered ball gets farther as cheaply from there as from here.
        if (ends
            || (rules.steers()
                && (rules.minimize() == RouteRules.Minimize.CELLS || costs[ball] < cost))) {
          return;
        }
      }
    }

    private void offer(int from, int to, int cost) {
      if (cost < costs[to]) {
        costs[to] = cost;
        previous[to] = from;
        frontier.add(new Visit(cost, to));
      }
    }

    private Route routeTo(int goal) {
      List<Cell> cells = new ArrayList<>();
      for (int cell = goal; cell >= 0; cell = previous[cell]) {
        cells.add(maze.cellAt(cell));
      }
      Collections.reverse(cells);
      return Route.through(cells);
    }
  }
}
