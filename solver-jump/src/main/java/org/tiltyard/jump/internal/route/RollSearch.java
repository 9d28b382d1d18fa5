package org.tiltyard.jump.internal.route;

import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ExpansionListener;
import org.tiltyard.jump.internal.runs.Runs;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;

/**
 * One search in which each tilt is held until the ball rests. Only the cells where it rests are
 * visited.
 */
public final class RollSearch {
  // Each array is in alphabetical order, which is the order in which ties are broken.
  private static final Direction[] WAYS = {
    Direction.DOWN, Direction.LEFT, Direction.RIGHT, Direction.UP
  };

  private static final Direction[] HORIZONTAL = {Direction.LEFT, Direction.RIGHT};
  private static final Direction[] VERTICAL = {Direction.DOWN, Direction.UP};

  private final Maze maze;
  private final boolean catches;
  private final GoalIndex goals;
  private final RollLengths rollLengths;
  private final SearchTree reached;

  public RollSearch(
      RouteProblem problem, @Nullable Runs prepared, @Nullable ExpansionListener listener) {
    maze = problem.maze();
    catches = problem.rules().catches();
    goals = new GoalIndex(problem);
    rollLengths = new RollLengths(maze, prepared);
    reached = new SearchTree(maze, problem.start(), listener);
  }

  /**
   * Searches breadth first, with a layer for each tilt. A layer is completed before it is checked
   * for goals, so that among routes with equal tilts the route with the fewest cells wins.
   */
  public Optional<Route> fewestTilts() {
    for (int node = 0; node < reached.size(); ) {
      int goal = reached.cheapestGoal(goals, node);
      if (goal != SearchTree.NONE) {
        return Optional.of(reached.routeTo(goal));
      }
      for (int end = reached.size(); node < end; node++) {
        tiltFrom(node, end);
      }
    }
    return Optional.empty();
  }

  private void tiltFrom(int node, int layerEnd) {
    int cell = reached.expand(node);
    long cost = reached.cost(node) + SearchTree.TILT;
    for (Direction way : directionsToTry(node)) {
      int steps = steps(cell, way);
      int next = cell + steps * maze.stride(way);
      int known = reached.nodeAt(next);
      if (known == SearchTree.NONE) {
        reached.add(next, node, cost + steps);
      } else if (known >= layerEnd) {
        reached.offer(next, node, cost + steps);
      }
    }
  }

  /**
   * Returns the directions worth trying from a node: all four at the start, and otherwise the two
   * turns. Rolling back never helps, because the parent reaches the same cell more cheaply.
   */
  private Direction[] directionsToTry(int node) {
    if (node == 0) {
      return WAYS;
    }
    return Math.abs(reached.cell(node) - reached.cell(reached.parent(node))) < maze.cols()
        ? VERTICAL
        : HORIZONTAL;
  }

  /**
   * A*, in which a cost counts only cells. It goes on until no entry could still be as short as the
   * first route, since ties are broken among all the shortest routes.
   */
  public Optional<Route> fewestCells() {
    LongHeap frontier = new LongHeap();
    frontier.add(entryOf(0));
    BitSet expanded = new BitSet();
    // For each node, whether two equally short paths lead to it.
    BitSet tied = new BitSet();
    int goal = SearchTree.NONE;
    while (!frontier.isEmpty()) {
      long entry = frontier.removeLeast();
      int node = (int) entry;
      if (goal != SearchTree.NONE && (entry >> 32) > reached.cost(goal)) {
        break;
      }
      if (goals.contains(reached.cell(node))) {
        goal = goal == SearchTree.NONE ? node : goal;
      } else if (!expanded.get(node)) {
        expanded.set(node);
        rollFrom(node, frontier, tied);
      }
    }
    if (goal == SearchTree.NONE) {
      return Optional.empty();
    }
    boolean hasTies = !goals.isSingle() || hasTieOnTheWay(goal, tied);
    return Optional.of(hasTies ? firstByLetters(reached.cost(goal)) : reached.routeTo(goal));
  }

  private void rollFrom(int node, LongHeap frontier, BitSet tied) {
    int cell = reached.expand(node);
    for (Direction way : directionsToTry(node)) {
      int steps = steps(cell, way);
      long cost = reached.cost(node) + steps;
      int next = cell + steps * maze.stride(way);
      int known = reached.nodeAt(next);
      if (known == SearchTree.NONE) {
        frontier.add(entryOf(reached.add(next, node, cost)));
      } else if (cost < reached.cost(known)) {
        frontier.add(entryOf(reached.offer(next, node, cost)));
      } else if (steps > 0 && cost == reached.cost(known)) {
        tied.set(known);
      }
    }
  }

  /** An entry has a node's cost plus its estimate in the high half, and the node in the low. */
  private long entryOf(int node) {
    int row = reached.cell(node) / maze.cols();
    int estimate = goals.distanceFrom(row, reached.cell(node) - row * maze.cols());
    return (reached.cost(node) + estimate) << 32 | node;
  }

  /**
   * Returns whether any node on the path to the goal is tied. If no node is, the path is the only
   * shortest path to that goal.
   */
  private boolean hasTieOnTheWay(int goal, BitSet tied) {
    int node = goal;
    while (node != 0 && !tied.get(node)) {
      node = reached.parent(node);
    }
    return node != 0;
  }

  /**
   * Returns the shortest route whose letters come first. It searches depth first over the rolls
   * that lie on shortest paths, and tries the directions in alphabetical order. The first route to
   * reach a goal is then the answer, so no strings are built or compared.
   */
  private Route firstByLetters(long length) {
    // A node whose count is above 0 has been visited, by a path whose letters come before those of
    // any later path, so it is not visited again.
    byte[] waysTried = new byte[reached.size()];
    int node = 0;
    while (!goals.contains(reached.cell(node))) {
      Direction[] ways = directionsToTry(node);
      if (waysTried[node] == ways.length) {
        node = reached.parent(node);
        continue;
      }
      Direction way = ways[waysTried[node]++];
      int steps = steps(reached.cell(node), way);
      long cost = reached.cost(node) + steps;
      int next =
          steps == 0 || cost > length
              ? SearchTree.NONE
              : reached.nodeAt(reached.cell(node) + steps * maze.stride(way));
      if (next != SearchTree.NONE && waysTried[next] == 0 && reached.cost(next) == cost) {
        reached.setParent(next, node);
        node = next;
      }
    }
    return reached.routeTo(node);
  }

  private int steps(int cell, Direction way) {
    if ((maze.exits(cell) & way.bit()) == 0) {
      return 0;
    }
    int steps = rollLengths.steps(cell, way);
    return catches ? goals.stepsUntilGoal(cell, way, steps) : steps;
  }
}
