package org.tiltyard.judge.internal.route;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;

/** Dijkstra's algorithm with one {@link RouteMistake} in it, for small mazes. */
final class MistakenSearch {
  /** The orders in which people most often try the directions. */
  static final ImmutableList<List<Direction>> ORDERS =
      ImmutableList.of(
          List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT),
          List.of(Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT),
          List.of(Direction.RIGHT, Direction.DOWN, Direction.LEFT, Direction.UP),
          List.of(Direction.RIGHT, Direction.LEFT, Direction.DOWN, Direction.UP));

  private record Node(
      Cell cell, @Nullable Direction way, int cost, int number, @Nullable Node parent) {}

  private final RouteProblem problem;
  private final RouteMistake mistake;
  private final List<Direction> order;
  private final Set<Cell> goals;
  private final Queue<Node> frontier;
  private final Map<Cell, Integer> costs = new HashMap<>();
  private final Set<Cell> passed = new HashSet<>();
  private int queued;

  /** Of two nodes that tie, the earlier is taken first unless {@code prefersLater}. */
  MistakenSearch(
      RouteProblem problem, RouteMistake mistake, List<Direction> order, boolean prefersLater) {
    this.problem = problem;
    this.mistake = mistake;
    this.order = order;
    goals =
        makes(RouteMistake.FIRST_GOAL_ONLY)
            ? Set.of(problem.goals().iterator().next())
            : problem.goals();
    frontier =
        new PriorityQueue<>(
            Comparator.comparingInt(this::priority)
                .thenComparingInt(node -> prefersLater ? -node.number() : node.number()));
  }

  private boolean makes(RouteMistake one) {
    return mistake == one;
  }

  private int priority(Node node) {
    return switch (mistake) {
      case DEPTH_FIRST -> -node.number();
      case GREEDY -> distanceToGoal(node.cell());
      case OVERESTIMATES -> node.cost() + distanceToGoal(node.cell());
      case OVERSHOOTS -> 100 * node.cost() + 105 * distanceToGoal(node.cell());
      default -> node.cost();
    };
  }

  private int distanceToGoal(Cell cell) {
    return goals.stream().mapToInt(cell::distanceTo).min().orElseThrow();
  }

  Optional<Route> run() {
    if (makes(RouteMistake.FIRST_MEETING)) {
      return FirstMeeting.search(problem, order);
    }
    frontier.add(new Node(problem.start(), null, 0, 0, null));
    costs.put(problem.start(), 0);
    while (!frontier.isEmpty() && !makes(RouteMistake.FINDS_NOTHING)) {
      Node node = frontier.remove();
      if (goals.contains(node.cell())
          && (node.parent() != null || !makes(RouteMistake.MOVES_OFF_ITS_GOAL))) {
        return Optional.of(routeTo(node));
      }
      for (Direction way : order) {
        for (Cell end : endsOfTilt(node.cell(), way)) {
          Node next = new Node(end, way, node.cost() + costOf(node, way, end), ++queued, node);
          if (makes(RouteMistake.STOPS_AT_FIRST_SIGHT) && goals.contains(end)) {
            return Optional.of(routeTo(next));
          }
          if (isWorthQueueing(next)) {
            costs.put(end, next.cost());
            frontier.add(next);
          }
        }
      }
    }
    return Optional.empty();
  }

  private boolean isWorthQueueing(Node node) {
    Integer known = costs.get(node.cell());
    return switch (mistake) {
      case MARKS_WHEN_QUEUED, DEPTH_FIRST, GREEDY -> known == null;
      case MARKS_PASSED_CELLS ->
          known == null ? !passed.contains(node.cell()) : node.cost() < known;
      default -> known == null || node.cost() < known;
    };
  }

  private boolean countsCells() {
    boolean isSwapped = makes(RouteMistake.COUNTS_CELLS) || makes(RouteMistake.COUNTS_TILTS);
    return (problem.rules().minimize() == RouteRules.Minimize.CELLS) != isSwapped;
  }

  private List<Cell> endsOfTilt(Cell from, Direction way) {
    boolean steers = problem.rules().steers() && !makes(RouteMistake.NEVER_STEERS);
    boolean steps =
        steers
            && (countsCells()
                || makes(RouteMistake.ONE_VISIT_FOR_A_CELL)
                || makes(RouteMistake.DEPTH_FIRST));
    boolean catches =
        makes(RouteMistake.ALWAYS_CAUGHT)
            || (problem.rules().catches() && !makes(RouteMistake.NEVER_CAUGHT));
    List<Cell> cells = new ArrayList<>();
    for (Cell ball = from;
        canStep(ball, way) && (cells.isEmpty() || !(steps || (catches && goals.contains(ball))));
        ball = ball.step(way)) {
      if (makes(RouteMistake.STOPS_AT_VISITED_CELL) && costs.containsKey(ball.step(way))) {
        break;
      }
      cells.add(ball.step(way));
    }
    if (steers || cells.isEmpty()) {
      return cells;
    }
    passed.addAll(cells.subList(0, cells.size() - 1));
    return cells.subList(cells.size() - 1, cells.size());
  }

  private boolean canStep(Cell ball, Direction way) {
    Maze maze = problem.maze();
    return makes(RouteMistake.IGNORES_THIN_WALLS)
        ? maze.contains(ball.step(way)) && maze.isOpen(ball.step(way))
        : maze.canStep(ball, way);
  }

  private int costOf(Node from, Direction way, Cell end) {
    if (!countsCells()) {
      return way == from.way() ? 0 : 1;
    }
    while (makes(RouteMistake.PAYS_FOR_WHOLE_ROLL) && canStep(end, way)) {
      end = end.step(way);
    }
    return from.cell().distanceTo(end);
  }

  private static Route routeTo(Node goal) {
    List<Cell> cells = new ArrayList<>();
    for (Node node = goal; node != null; node = node.parent()) {
      cells.add(node.cell());
    }
    return Route.through(Lists.reverse(cells));
  }
}
