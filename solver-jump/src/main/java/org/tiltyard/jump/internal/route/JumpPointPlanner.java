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
 * Jump point search for four directions: A* that skips the cells where a shortest route has no need
 * to turn.
 *
 * <p>Open ground has many equally short routes, which differ only in the order of their steps. Of
 * those routes the search keeps only the route that takes its vertical steps as early as it can. So
 * a horizontal jump ends only where a wall kept the ball from turning one cell sooner, and a
 * vertical jump only where a horizontal jump would find such a cell. A goal ends any jump. Only the
 * cells where jumps end, the <em>jump points</em>, enter the queue.
 *
 * <p>The route has the fewest cells. Space is O(J) and the queue costs O(J log J), for J jump
 * points. The search expands far fewer states than A*, but it need not be quicker, because the
 * jumps themselves may pass over every cell.
 *
 * <p>In this example the ball is steered from S to G, and cells are counted. The numbers give the
 * order of expansion.
 *
 * <pre>
 * S . . . .        1  .  .  2  .
 * . . # . .        .  .  #  .  .
 * . . # G .        .  .  #  G  .
 * . . . . .        .  .  .  .  .
 * </pre>
 *
 * <p>The jump to the right from S ends at cell 2, because the block kept the ball from turning down
 * one cell sooner. The jump down from cell 2 ends at G. The bottom left corner is a jump point too,
 * but its cost plus estimate is 7, so it is never expanded. The route is {@code [right 3, down 2]}:
 * 5 cells, after 2 expansions where A* needs 9.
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

    /**
     * A queue entry packs three numbers, from the high bits down: the cost plus the estimate, the
     * estimate alone, which breaks ties, and the node.
     */
    private static final int NODE_BITS = 25;

    private static final int ESTIMATE_BITS = 13;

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
        int steps = way.rowStep() == 0 ? jumpHorizontally(cell, way) : jumpVertically(cell, way);
        int next = cell + steps * maze.stride(way);
        long cost = reached.cost(node) + steps;
        int known = reached.nodeAt(next);
        if (known == SearchTree.NONE || cost < reached.cost(known)) {
          long estimate = goals.distanceFrom(next / maze.cols(), next % maze.cols());
          frontier.add(
              ((cost + estimate) << ESTIMATE_BITS | estimate) << NODE_BITS
                  | reached.offer(next, node, cost));
        }
      }
    }

    /** Returns the steps to the next jump point, or 0 if a wall comes first. */
    private int jumpHorizontally(int cell, Direction way) {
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
     * Returns whether a turn is <em>forced</em>: the ball can step from the cell and then turn, but
     * a block or a thin wall keeps it from taking those two steps in the other order.
     */
    private boolean isForced(int cell, Direction way, int turnsAhead, Direction turn) {
      return (turnsAhead & turn.bit()) != 0
          && ((maze.exits(cell) & turn.bit()) == 0
              || (maze.exits(cell + maze.stride(turn)) & way.bit()) == 0);
    }

    private int jumpVertically(int cell, Direction way) {
      for (int steps = 1; (maze.exits(cell) & way.bit()) != 0; steps++) {
        cell += maze.stride(way);
        if (goals.contains(cell)
            || jumpHorizontally(cell, Direction.LEFT) > 0
            || jumpHorizontally(cell, Direction.RIGHT) > 0) {
          return steps;
        }
      }
      return 0;
    }
  }
}
