package org.tiltyard.naive.internal.route;

import java.util.Optional;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Route;

/**
 * Dijkstra's algorithm: expand the state that is cheapest to reach.
 *
 * <p>No move has a negative cost, so no later path to that state can be cheaper, and the route has
 * the least cost under all rules. Time is O(V log V) and space O(V) for V states reached, plus the
 * length of each roll. Its weakness is that it spreads in all directions, wherever the goal lies.
 *
 * <p>In this example the ball rolls from S to G, and cells are counted. The numbers give the order
 * of expansion.
 *
 * <pre>
 * # . . G .        #  7  6  G  .
 * . . . # .        2  .  3  #  .
 * S . . . .        1  .  5  .  4
 * </pre>
 *
 * <p>The seven expanded cells cost 0, 1, 3, 4, 4, 4 and 5 to reach. Cell 4 is only one roll from S,
 * but that roll is long, so it waits until after cell 3, which is two short rolls away. The route
 * is {@code [up 1, right 2, up 1, right 1]}: 5 cells. The route with the fewest rolls, right, up
 * and left, has 7 cells.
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
        if (next != StateSpace.NONE && tree.relax(next, state, space.cost(state, way, next))) {
          frontier.add(next, tree.cost(next));
        }
      }
    }
    return Optional.empty();
  }
}
