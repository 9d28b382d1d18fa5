package org.tiltyard.judge.internal.route;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ListMultimap;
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
      return searchToFirstMeeting();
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

  /**
   * Searches from both ends, by whole rolls and for the fewest cells, and wrongly takes the first
   * cell that both have settled. A node's number is its end: 0 for the start, and 1 for a goal.
   */
  private Optional<Route> searchToFirstMeeting() {
    List<ListMultimap<Cell, Cell>> rolls =
        List.of(ArrayListMultimap.create(), ArrayListMultimap.create());
    for (int index = 0; index < problem.maze().cellCount(); index++) {
      Cell from = problem.maze().cellAt(index);
      for (Direction way : problem.maze().isOpen(from) ? order : List.<Direction>of()) {
        rolls.get(0).put(from, problem.roll(from, way));
        rolls.get(1).put(problem.roll(from, way), from);
      }
    }
    List<Map<Cell, Node>> settled = List.of(new HashMap<>(), new HashMap<>());
    Queue<Node> both =
        new PriorityQueue<>(Comparator.comparingInt(Node::cost).thenComparingInt(Node::number));
    both.add(new Node(problem.start(), null, 0, 0, null));
    goals.forEach(goal -> both.add(new Node(goal, null, 0, 1, null)));
    while (!both.isEmpty()) {
      Node node = both.remove();
      int side = node.number;
      if (settled.get(side).putIfAbsent(node.cell, node) != null) {
        continue;
      }
      if (settled.get(1 - side).containsKey(node.cell)) {
        List<Cell> cells = new ArrayList<>(Lists.reverse(cellsFrom(settled.get(0).get(node.cell))));
        cellsFrom(settled.get(1).get(node.cell)).stream().skip(1).forEach(cells::add);
        return Optional.of(Route.through(cells));
      }
      for (Cell next : rolls.get(side).get(node.cell)) {
        both.add(new Node(next, null, node.cost + next.distanceTo(node.cell), side, node));
      }
    }
    return Optional.empty();
  }

  private static Route routeTo(Node goal) {
    return Route.through(Lists.reverse(cellsFrom(goal)));
  }

  private static List<Cell> cellsFrom(@Nullable Node last) {
    List<Cell> cells = new ArrayList<>();
    for (Node node = last; node != null; node = node.parent()) {
      cells.add(node.cell());
    }
    return cells;
  }
}
