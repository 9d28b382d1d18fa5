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
  // Each is in the order of its letters.
  private static final Direction[] WAYS = {
    Direction.DOWN, Direction.LEFT, Direction.RIGHT, Direction.UP
  };

  private static final Direction[] ACROSS = {Direction.LEFT, Direction.RIGHT};
  private static final Direction[] UP_AND_DOWN = {Direction.DOWN, Direction.UP};

  private final Maze maze;
  private final boolean catches;
  private final GoalIndex goals;
  private final RollLengths roller;
  private final SearchTree reached;

  public RollSearch(
      RouteProblem problem, @Nullable Runs prepared, @Nullable ExpansionListener listener) {
    maze = problem.maze();
    catches = problem.rules().catches();
    goals = new GoalIndex(problem);
    roller = new RollLengths(maze, prepared);
    reached = new SearchTree(maze, problem.start(), listener);
  }

  /**
   * Breadth first, a tilt at a time. A whole layer is made before it is looked at, so that the
   * fewest cells win its ties.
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
    for (Direction way : waysOn(node)) {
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
   * Rolling back the way it came never helps: the cell before got there sooner. So only a turn is
   * tried.
   */
  private Direction[] waysOn(int node) {
    if (node == 0) {
      return WAYS;
    }
    return Math.abs(reached.cell(node) - reached.cell(reached.parent(node))) < maze.cols()
        ? UP_AND_DOWN
        : ACROSS;
  }

  /** Dijkstra's algorithm, in which a cost is cells alone. */
  public Optional<Route> fewestCells() {
    LongHeap frontier = new LongHeap();
    frontier.add(0);
    // By node, whether two equally short ways lead to it.
    BitSet tied = new BitSet();
    while (!frontier.isEmpty()) {
      long entry = frontier.removeLeast();
      int node = (int) entry;
      long cost = entry >> 32;
      int cell = reached.cell(node);
      if (goals.contains(cell)) {
        return Optional.of(
            !goals.isSingle() || hasTieOnTheWay(node, tied)
                ? firstByLetters(cost)
                : reached.routeTo(node));
      }
      if (cost > reached.cost(node)) {
        continue;
      }
      reached.expand(node);
      for (Direction way : waysOn(node)) {
        int steps = steps(cell, way);
        int next = cell + steps * maze.stride(way);
        int known = reached.nodeAt(next);
        if (known == SearchTree.NONE) {
          frontier.add((cost + steps) << 32 | reached.add(next, node, cost + steps));
        } else if (cost + steps < reached.cost(known)) {
          frontier.add((cost + steps) << 32 | reached.offer(next, node, cost + steps));
        } else if (steps > 0 && cost + steps == reached.cost(known)) {
          tied.set(known);
        }
      }
    }
    return Optional.empty();
  }

  /** If there is none, the way that was found is the only shortest one. */
  private boolean hasTieOnTheWay(int goal, BitSet tied) {
    int node = goal;
    while (node != 0 && !tied.get(node)) {
      node = reached.parent(node);
    }
    return node != 0;
  }

  /**
   * Goes depth first over the rolls that lie on shortest ways, trying the letters in order. The
   * first goal that it meets is then spelt earliest, and no string was ever built or compared.
   */
  private Route firstByLetters(long length) {
    // A node with ways tried has been entered, by an earlier spelling than any that is still to
    // come.
    byte[] waysTried = new byte[reached.size()];
    int node = 0;
    while (!goals.contains(reached.cell(node))) {
      Direction[] ways = waysOn(node);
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
    int steps = roller.steps(cell, way);
    return catches ? goals.cutShort(cell, way, steps) : steps;
  }
}
