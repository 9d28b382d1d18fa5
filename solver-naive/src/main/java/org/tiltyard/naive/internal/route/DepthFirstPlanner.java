package org.tiltyard.naive.internal.route;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteRules;

/**
 * Depth-first search: expand the state that was found last.
 *
 * <p>It finds a route whenever there is one, but the route can cost hundreds of times as much as
 * the cheapest route. Time and space are O(V) for V states reached, plus the length of each roll.
 *
 * <p>In this example the ball is steered from S to G, and cells are counted. The numbers give the
 * order of expansion.
 *
 * <pre>
 * S . . . .        1  2  3  4  5
 * . . # . .        .  .  #  .  6
 * . . # G .        .  .  #  G  7
 * . . . . .        .  .  .  .  .
 * </pre>
 *
 * <p>A cell's neighbours are pushed in the order up, down, left, right, so the search goes right
 * for as long as it can. The route is {@code [right 4, down 2, left 1]}: 7 cells, where 5 would do.
 */
public final class DepthFirstPlanner extends TextbookPlanner {
  /** For {@link java.util.ServiceLoader}. */
  public DepthFirstPlanner() {}

  @Override
  public String name() {
    return "dfs";
  }

  @Override
  public String description() {
    return "depth-first search: any route, seldom a short one";
  }

  @Override
  public boolean promisesLeastCost(RouteRules rules) {
    return false;
  }

  @Override
  Optional<Route> search(StateSpace space) {
    SearchTree tree = new SearchTree(space, space.starts());
    Deque<Integer> stack = new ArrayDeque<>(space.starts());
    while (!stack.isEmpty()) {
      int state = stack.pop();
      if (space.isGoal(state)) {
        return Optional.of(tree.bestRoute(state));
      }
      space.expand(state);
      for (Direction way : StateSpace.WAYS) {
        int next = space.move(state, way);
        if (next != StateSpace.NONE && !tree.hasReached(next)) {
          tree.relax(next, state, space.cost(state, way, next));
          stack.push(next);
        }
      }
    }
    return Optional.empty();
  }
}
