package org.tiltyard.jump.internal.route;

import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ExpansionListener;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;

/**
 * Jump point search for four directions: A* that skips the cells where nothing is decided.
 *
 * <p>Open ground has many equally short routes, which differ only in the order of their steps. Of
 * those it keeps the one that takes its vertical steps as early as it can. So a horizontal jump
 * ends only where a wall kept the ball from turning one cell sooner, and a vertical jump only where
 * a horizontal one would find such a cell or a goal. Only those <em>jump points</em> enter the
 * queue.
 *
 * <p>The route has the fewest cells. Space is O(J) and the queue costs O(J log J), for J jump
 * points. The jumps themselves may pass over every cell, so it expands far fewer states than A*,
 * and need not be quicker.
 */
public final class JumpPointPlanner implements RoutePlanner {
  /** For {@link java.util.ServiceLoader}. */
  public JumpPointPlanner() {}

  @Override
  public String name() {
    return "jps";
  }

  @Override
  public String description() {
    return "jump point search: A* that skips straight stretches, for steering with the fewest"
        + " cells";
  }

  @Override
  public boolean supports(RouteRules rules) {
    return rules.steers() && rules.minimize() == RouteRules.Minimize.CELLS;
  }

  @Override
  public String reasonToDecline(RouteRules rules) {
    return "it swaps a route's steps, which "
        + (rules.steers() ? "changes the number of tilts" : "a rolling ball cannot do");
  }

  @Override
  public Optional<Route> plan(RouteProblem problem) {
    return new Search(problem, null).run();
  }

  @Override
  public Optional<Route> planObserved(RouteProblem problem, ExpansionListener listener) {
    return new Search(problem, listener).run();
  }

  private static final class Search {
    private static final Direction[] WAYS = Direction.values();
    private static final int VERTICAL = Direction.UP.bit() | Direction.DOWN.bit();

    /** An entry of the queue is the whole estimate, then what is left of it, and then the node. */
    private static final int NODE_BITS = 25;

    private static final int REST_BITS = 13;

    private final Maze maze;
    private final GoalIndex goals;
    private final SearchTree reached;
    private final LongHeap frontier = new LongHeap();
    private final BitSet expanded = new BitSet();

    Search(RouteProblem problem, @Nullable ExpansionListener listener) {
      maze = problem.maze();
      goals = new GoalIndex(problem);
      reached = new SearchTree(maze, problem.start(), listener);
    }

    Optional<Route> run() {
      frontier.add(0);
      while (!frontier.isEmpty()) {
        int node = (int) frontier.removeLeast() & ((1 << NODE_BITS) - 1);
        if (goals.contains(reached.cell(node))) {
          return Optional.of(reached.routeTo(node));
        }
        if (!expanded.get(node)) {
          expanded.set(node);
          expand(node);
        }
      }
      return Optional.empty();
    }

    private void expand(int node) {
      int cell = reached.expand(node);
      for (Direction way : WAYS) {
        int steps = way.rowStep() == 0 ? jumpAcross(cell, way) : jumpUpOrDown(cell, way);
        int next = cell + steps * maze.stride(way);
        long cost = reached.cost(node) + steps;
        int known = reached.nodeAt(next);
        if (known == SearchTree.NONE || cost < reached.cost(known)) {
          long rest = goals.distanceFrom(next / maze.cols(), next % maze.cols());
          frontier.add(
              ((cost + rest) << REST_BITS | rest) << NODE_BITS | reached.offer(next, node, cost));
        }
      }
    }

    /** Returns the steps to the next jump point, or 0 if a wall comes first. */
    private int jumpAcross(int cell, Direction way) {
      int stride = maze.stride(way);
      for (int steps = 1; (maze.exits(cell) & way.bit()) != 0; steps++, cell += stride) {
        int turns = maze.exits(cell + stride) & VERTICAL;
        if (goals.contains(cell + stride)
            || isForced(cell, way, turns, Direction.UP)
            || isForced(cell, way, turns, Direction.DOWN)) {
          return steps;
        }
      }
      return 0;
    }

    /**
     * Returns whether the ball can turn after a step from that cell, and could not have turned
     * first. Thin walls count too.
     */
    private boolean isForced(int cell, Direction way, int turnsAhead, Direction turn) {
      return (turnsAhead & turn.bit()) != 0
          && ((maze.exits(cell) & turn.bit()) == 0
              || (maze.exits(cell + maze.stride(turn)) & way.bit()) == 0);
    }

    private int jumpUpOrDown(int cell, Direction way) {
      for (int steps = 1; (maze.exits(cell) & way.bit()) != 0; steps++) {
        cell += maze.stride(way);
        if (goals.contains(cell)
            || jumpAcross(cell, Direction.LEFT) > 0
            || jumpAcross(cell, Direction.RIGHT) > 0) {
          return steps;
        }
      }
      return 0;
    }
  }
}
