package org.tiltyard.naive.internal.route;

import java.util.Optional;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Route;

/**
 * Dijkstra's algorithm: go on from the state that is cheapest to reach.
 *
 * <p>No move costs less than nothing, so no later way to that state can be cheaper, and the route
 * has the least cost under all rules. Time is O(V log V) and space O(V) for V states reached, plus
 * the length of each roll. It spreads in all directions, wherever the goal lies.
 */
public final class DijkstraPlanner extends TextbookPlanner {
  /** For {@link java.util.ServiceLoader}. */
  public DijkstraPlanner() {}

  @Override
  public String name() {
    return "dijkstra";
  }

  @Override
  public String description() {
    return "Dijkstra's algorithm: the cheapest state first";
  }

  @Override
  Optional<Route> search(StateSpace space) {
    SearchTree tree = new SearchTree(space, space.starts());
    Frontier frontier = new Frontier(tree);
    space.starts().forEach(start -> frontier.add(start, 0));
    while (!frontier.isEmpty()) {
      int state = frontier.remove();
      if (space.isGoal(state)) {
        return Optional.of(tree.bestRoute(state));
      }
      space.expand(state);
      for (Direction way : StateSpace.WAYS) {
        int next = space.move(state, way);
        if (next != StateSpace.NONE && tree.offer(next, state, space.cost(state, way, next))) {
          frontier.add(next, tree.cost(next));
        }
      }
    }
    return Optional.empty();
  }
}
