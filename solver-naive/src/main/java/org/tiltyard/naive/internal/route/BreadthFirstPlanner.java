package org.tiltyard.naive.internal.route;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteRules;

/**
 * Breadth-first search: go on from the state that was found first.
 *
 * <p>States leave the queue in the order of their moves from the start, so the route has the fewest
 * moves. That is the least cost only where all moves cost alike. Time and space are O(V) for V
 * states reached, plus the length of each roll.
 */
public final class BreadthFirstPlanner extends TextbookPlanner {
  /** For {@link java.util.ServiceLoader}. */
  public BreadthFirstPlanner() {}

  @Override
  public String name() {
    return "bfs";
  }

  @Override
  public String description() {
    return "breadth-first search, where all moves cost alike";
  }

  /** A roll is one tilt, and a steered move is one cell. */
  @Override
  public boolean supports(RouteRules rules) {
    return rules.steers() == (rules.minimize() == RouteRules.Minimize.CELLS);
  }

  @Override
  public String reasonToDecline(RouteRules rules) {
    return (rules.steers()
            ? "a turn costs a tilt and going on costs none"
            : "rolls differ in length")
        + ", so the fewest moves are not the cheapest";
  }

  @Override
  Optional<Route> search(StateSpace space) {
    SearchTree tree = new SearchTree(space, space.starts());
    Queue<Integer> queue = new ArrayDeque<>(space.starts());
    while (!queue.isEmpty()) {
      int state = queue.remove();
      if (space.isGoal(state)) {
        return Optional.of(tree.bestRoute(state));
      }
      space.expand(state);
      for (Direction way : StateSpace.WAYS) {
        int next = space.move(state, way);
        if (next == StateSpace.NONE) {
          continue;
        }
        if (!tree.hasReached(next)) {
          queue.add(next);
        }
        // A later way of as many tilts may still have fewer cells.
        tree.offer(next, state, space.cost(state, way, next));
      }
    }
    return Optional.empty();
  }
}
