package org.tiltyard.naive.internal.route;

import java.util.Optional;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Route;

/**
 * A*: go on from the state with the least cost so far plus an estimate of the rest.
 *
 * <p>The route has the least cost, because {@link GoalEstimate} never overshoots:
 *
 * <ul>
 *   <li><b>Fewest cells</b>, rolled or steered: the ball must cross every row and column between it
 *       and a goal, and walls or a roll that goes too far only add to that.
 *   <li><b>Fewest tilts, rolled</b>, whether the goal catches the ball or not: a tilt keeps either
 *       the row or the column. So the ball needs one if it shares either with a goal, and otherwise
 *       two.
 *   <li><b>Fewest tilts, steered</b>: going straight on is free, so it needs a turn unless a goal
 *       lies on the line along which it moves.
 * </ul>
 *
 * <p>At worst it costs what {@link DijkstraPlanner} does. It saves most on open ground, and little
 * on tilts, where the estimate is at most two.
 */
public final class AStarPlanner extends TextbookPlanner {
  /** For {@link java.util.ServiceLoader}. */
  public AStarPlanner() {}

  @Override
  public String name() {
    return "astar";
  }

  @Override
  public String description() {
    return "A*: Dijkstra's algorithm, led by an estimate of what is left";
  }

  @Override
  Optional<Route> search(StateSpace space) {
    GoalEstimate estimate = new GoalEstimate(space);
    SearchTree tree = new SearchTree(space, space.starts());
    Frontier frontier = new Frontier(tree);
    space.starts().forEach(start -> frontier.add(start, estimate.cost(start)));
    while (!frontier.isEmpty()) {
      int state = frontier.remove();
      if (space.isGoal(state)) {
        return Optional.of(tree.bestRoute(state));
      }
      space.expand(state);
      for (Direction way : StateSpace.WAYS) {
        int next = space.move(state, way);
        if (next != StateSpace.NONE && tree.offer(next, state, space.cost(state, way, next))) {
          frontier.add(next, tree.cost(next) + estimate.cost(next));
        }
      }
    }
    return Optional.empty();
  }
}
