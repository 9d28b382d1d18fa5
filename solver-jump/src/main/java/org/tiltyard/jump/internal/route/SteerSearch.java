package org.tiltyard.jump.internal.route;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ExpansionListener;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;

/** One search for the fewest tilts, where the tilt may change at any cell. */
public final class SteerSearch {
  private static final Direction[] WAYS = Direction.values();

  private final Maze maze;
  private final GoalIndex goals;
  private final SearchTree reached;
  private final int onlyGoal;

  /**
   * Two bits for each node: whether the horizontal corridor through it has been swept, and whether
   * the vertical corridor has.
   */
  private final BitSet swept = new BitSet();

  public SteerSearch(RouteProblem problem, @Nullable ExpansionListener listener) {
    maze = problem.maze();
    goals = new GoalIndex(problem);
    reached = new SearchTree(maze, problem.start(), listener);
    onlyGoal = goals.isSingle() ? maze.indexOf(problem.goals().iterator().next()) : SearchTree.NONE;
  }

  /**
   * Searches breadth first, with a layer for each tilt. A <em>corridor</em> is a straight line of
   * cells from wall to wall. One tilt reaches every cell of a corridor, so each corridor is swept
   * once, for all the layer's cells in it together.
   */
  public Optional<Route> fewestTilts() {
    for (int node = 0; node < reached.size(); ) {
      int goal = reached.cheapestGoal(goals, node);
      if (goal == SearchTree.NONE && onlyGoal != SearchTree.NONE) {
        goal = reachGoalInOneTilt();
      }
      if (goal != SearchTree.NONE) {
        return Optional.of(reached.routeTo(goal));
      }
      for (int end = reached.size(); node < end; node++) {
        reached.expand(node);
        sweepCorridor(node, Direction.RIGHT, end);
        sweepCorridor(node, Direction.DOWN, end);
      }
    }
    return Optional.empty();
  }

  /**
   * Looks along the goal's row and column for cells that have been reached. Finding one saves
   * building the last layer, which on open ground is the whole maze.
   */
  private int reachGoalInOneTilt() {
    for (Direction way : WAYS) {
      int steps = 0;
      for (int cell = onlyGoal; (maze.exits(cell) & way.bit()) != 0; ) {
        cell += maze.stride(way);
        steps++;
        int node = reached.nodeAt(cell);
        if (node != SearchTree.NONE) {
          reached.offer(onlyGoal, node, reached.cost(node) + SearchTree.TILT + steps);
        }
      }
    }
    return reached.nodeAt(onlyGoal);
  }

  private void sweepCorridor(int node, Direction forward, int layerEnd) {
    Direction backward = forward.opposite();
    int cell = reached.cell(node);
    if ((maze.exits(cell) & (forward.bit() | backward.bit())) == 0
        || swept.get(2 * node + forward.rowStep())) {
      return;
    }
    while ((maze.exits(cell) & backward.bit()) != 0) {
      cell += maze.stride(backward);
    }
    sweep(sweep(cell, forward, layerEnd), backward, layerEnd);
  }

  /**
   * Walks along a corridor, and offers each cell the path from the cheapest node of this layer that
   * the walk has passed. Returns the corridor's last cell.
   */
  @CanIgnoreReturnValue
  private int sweep(int first, Direction way, int layerEnd) {
    int stride = maze.stride(way);
    int source = SearchTree.NONE;
    long cost = 0;
    for (int cell = first; ; cell += stride, cost++) {
      int node = reached.nodeAt(cell);
      // No earlier layer has a cell here, because that layer would have swept this corridor
      // already.
      boolean isInLayer = node != SearchTree.NONE && node < layerEnd;
      if (isInLayer && (source == SearchTree.NONE || reached.cost(node) + SearchTree.TILT < cost)) {
        source = node;
        cost = reached.cost(node) + SearchTree.TILT;
      } else if (!isInLayer && source != SearchTree.NONE) {
        reached.offer(cell, source, cost);
        node = reached.nodeAt(cell);
      }
      if (node != SearchTree.NONE) {
        swept.set(2 * node + Math.abs(way.rowStep()));
      }
      if ((maze.exits(cell) & way.bit()) == 0) {
        return cell;
      }
    }
  }
}
