package org.tiltyard.naive.internal.route;

import java.util.Optional;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Route;

/**
 * A*: expand the state with the least sum of its cost so far and an estimate of the remaining cost.
 *
 * <p>The route has the least cost, because {@link GoalEstimate} never overestimates:
 *
 * <ul>
 *   <li><b>Fewest cells</b>, rolled or steered: the ball must cross every row and column between it
 *       and a goal, and walls or a roll that goes too far only add to that distance.
 *   <li><b>Fewest tilts, rolled</b>, whether the goal catches the ball or not: a tilt keeps either
 *       the row or the column. So the ball needs at least one tilt if it shares a row or a column
 *       with a goal, and otherwise at least two.
 *   <li><b>Fewest tilts, steered</b>: going straight on is free, so the ball needs a turn unless a
 *       goal lies on the line along which it moves.
 * </ul>
 *
 * <p>At worst A* takes the time and space of {@link DijkstraPlanner}. It saves most on open ground,
 * and little when tilts are counted, because the estimate is then at most two tilts.
 *
 * <p>In this example the ball is steered from S to G, and cells are counted. The numbers give the
 * order of expansion.
 *
 * <pre>
 * S . . . .        1  6  7  8  .
 * . . # . .        2  5  #  9  .
 * . . # G .        3  4  #  G  .
 * . . . . .        .  .  .  .  .
 * </pre>
 *
 * <p>Cost plus estimate is 5 at every numbered cell. The search first runs into the wall (2 to 5),
 * and then goes back to the top row (6 to 9). The sum is at least 7 in the bottom row and the right
 * column, so they are never expanded. The route is {@code [right 3, down 2]}: 5 cells, after 9
 * expansions where {@link BreadthFirstPlanner} needs 13.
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
        if (next != StateSpace.NONE && tree.relax(next, state, space.cost(state, way, next))) {
          frontier.add(next, tree.cost(next) + estimate.cost(next));
        }
      }
    }
    return Optional.empty();
  }
}
