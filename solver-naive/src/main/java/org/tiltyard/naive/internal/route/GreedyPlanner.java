package org.tiltyard.naive.internal.route;

import java.util.Optional;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteRules;

/**
 * Greedy best-first search: expand the state that lies nearest to a goal, whatever it cost to get
 * there.
 *
 * <p>It finds a route whenever there is one, but the route need not be the cheapest. Time is O(V
 * log V) and space O(V) for V states reached, plus the length of each roll. On open ground V is
 * small, but a wall in front of the goal makes it search the whole dead end on the near side of
 * that wall.
 *
 * <p>In this example the ball is steered from S to G, and cells are counted. The numbers give the
 * order of expansion.
 *
 * <pre>
 * S . . . .        1  .  .  .  .
 * . . # . .        2  .  #  .  .
 * . . # G .        3  4  #  G  .
 * . . . . .        .  5  6  7  .
 * </pre>
 *
 * <p>The search heads for G and meets the wall at cell 4. It then goes round the bottom, because
 * the cells there are nearer to G than those that wait in the top row. The route is {@code [down 2,
 * right 1, down 1, right 2, up 1]}: 7 cells, where 5 would do.
 */
public final class GreedyPlanner extends TextbookPlanner {
  /** For {@link java.util.ServiceLoader}. */
  public GreedyPlanner() {}

  @Override
  public String name() {
    return "greedy";
  }

  @Override
  public String description() {
    return "greedy best-first search: quick, and often a little too long";
  }

  @Override
  public boolean promisesLeastCost(RouteRules rules) {
    return false;
  }

  @Override
  Optional<Route> search(StateSpace space) {
    GoalEstimate estimate = new GoalEstimate(space);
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
        if (next != StateSpace.NONE && !tree.hasReached(next)) {
          tree.relax(next, state, space.cost(state, way, next));
          frontier.add(next, estimate.cells(next));
        }
      }
    }
    return Optional.empty();
  }
}
