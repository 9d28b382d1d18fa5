package org.tiltyard.naive.internal.route;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteRules;

/**
 * Breadth-first search: expand the state that was found first.
 *
 * <p>States leave the queue in the order of how many moves they are from the start, so the route
 * has the fewest moves. The fewest moves are the least cost only where all moves cost the same.
 * Time and space are O(V) for V states reached, plus the length of each roll.
 *
 * <p>In this example the ball is steered from S to G, and cells are counted. The numbers give the
 * order of expansion.
 *
 * <pre>
 * S . . . .        1  3  6  9 12
 * . . # . .        2  5  # 11  .
 * . . # G .        4  8  #  G  .
 * . . . . .        7 10 13  .  .
 * </pre>
 *
 * <p>The search expands the cells one step from S (2 and 3), then those two steps away (4 to 6),
 * and so on. G leaves the queue after 13 expansions, and the route is {@code [right 3, down 2]}: 5
 * cells.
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

  /**
   * All moves cost the same under two kinds of rules: a roll is always one tilt, and a steered move
   * is always one cell.
   */
  @Override
  public boolean supports(RouteRules rules) {
    return rules.minimize()
        == (rules.steers() ? RouteRules.Minimize.CELLS : RouteRules.Minimize.TILTS);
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
        // A path that is found later may have as many tilts but fewer cells.
        tree.relax(next, state, space.cost(state, way, next));
      }
    }
    return Optional.empty();
  }
}
