package org.tiltyard.judge.internal.route;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;

/**
 * Dijkstra's algorithm from both ends, which wrongly takes the first cell that both have settled.
 */
final class FirstMeeting {
  private record Node(int side, Cell cell, int cost, @Nullable Node parent) {}

  private FirstMeeting() {}

  /** Takes a problem of whole rolls and fewest cells. */
  static Optional<Route> search(RouteProblem problem, List<Direction> order) {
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
    Queue<Node> frontier =
        new PriorityQueue<>(Comparator.comparingInt(Node::cost).thenComparingInt(Node::side));
    frontier.add(new Node(0, problem.start(), 0, null));
    problem.goals().forEach(goal -> frontier.add(new Node(1, goal, 0, null)));
    while (!frontier.isEmpty()) {
      Node node = frontier.remove();
      if (settled.get(node.side).putIfAbsent(node.cell, node) != null) {
        continue;
      }
      if (settled.get(1 - node.side).containsKey(node.cell)) {
        List<Cell> cells = new ArrayList<>(Lists.reverse(cellsFrom(settled.get(0).get(node.cell))));
        cellsFrom(settled.get(1).get(node.cell)).stream().skip(1).forEach(cells::add);
        return Optional.of(Route.through(cells));
      }
      for (Cell next : rolls.get(node.side).get(node.cell)) {
        frontier.add(new Node(node.side, next, node.cost + next.distanceTo(node.cell), node));
      }
    }
    return Optional.empty();
  }

  private static List<Cell> cellsFrom(@Nullable Node last) {
    List<Cell> cells = new ArrayList<>();
    for (Node node = last; node != null; node = node.parent) {
      cells.add(node.cell);
    }
    return cells;
  }
}
