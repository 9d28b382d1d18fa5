package org.tiltyard.naive.internal.route;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Route;

/**
 * Dijkstra's algorithm from both ends: forward from the start, and backward from the goals.
 *
 * <p>The first state that both searches reach need not lie on the best route. So the searches go on
 * until their two radii, the lowest costs in their frontiers, add up to the cost of the best route
 * seen. That route then has the least cost under all rules.
 *
 * <p>Time is O(V log V) and space O(V) for V states reached. The saving is that two discs of half
 * the radius cover half the area of one whole disc. It is weak for rolls: a roll can have begun at
 * any cell behind its end, so the backward search reaches many states.
 *
 * <p>In this example the ball is steered from S to G, and cells are counted. The numbers give the
 * order of expansion.
 *
 * <pre>
 * S . . . .        1  4  9  .  .
 * . . # . .        3  8  #  7  .
 * . . # G .       10  .  #  2  6
 * . . . . .        .  .  .  5  .
 * </pre>
 *
 * <p>The backward search expands 2, 5, 6 and 7, and the forward search expands the others. The
 * searches meet at the cell between 9 and 7, on a route of 5 cells. After cell 10 the radii are 3
 * and 2, so no shorter route can exist. The route is {@code [right 3, down 2]}.
 */
public final class BidirectionalPlanner extends TextbookPlanner {
  /** For {@link java.util.ServiceLoader}. */
  public BidirectionalPlanner() {}

  @Override
  public String name() {
    return "bidirectional";
  }

  @Override
  public String description() {
    return "Dijkstra's algorithm from both ends, until they meet";
  }

  @Override
  Optional<Route> search(StateSpace space) {
    return new Search(space).run();
  }

  private static final class Search {
    private final StateSpace space;
    private final SearchTree fromStart;
    private final SearchTree toGoal;
    private final Frontier forward;
    private final Frontier backward;
    private long bestCost = SearchTree.UNREACHED;
    private int meeting = StateSpace.NONE;

    Search(StateSpace space) {
      this.space = space;
      fromStart = new SearchTree(space, space.starts());
      toGoal = new SearchTree(space, space.goals());
      forward = new Frontier(fromStart);
      backward = new Frontier(toGoal);
    }

    Optional<Route> run() {
      space.starts().forEach(start -> reach(start, fromStart, forward));
      space.goals().forEach(goal -> reach(goal, toGoal, backward));
      while (!forward.isEmpty()
          && !backward.isEmpty()
          && forward.lowestPriority() + backward.lowestPriority() < bestCost) {
        if (forward.lowestPriority() <= backward.lowestPriority()) {
          expandForward(forward.remove());
        } else {
          expandBackward(backward.remove());
        }
      }
      if (meeting == StateSpace.NONE) {
        return Optional.empty();
      }
      List<Cell> cells = new ArrayList<>(Lists.reverse(fromStart.cellsBack(meeting)));
      cells.remove(cells.size() - 1);
      cells.addAll(toGoal.cellsBack(meeting));
      return Optional.of(Route.through(cells));
    }

    private void expandForward(int state) {
      space.expand(state);
      for (Direction way : StateSpace.WAYS) {
        int next = space.move(state, way);
        if (next != StateSpace.NONE && fromStart.relax(next, state, space.cost(state, way, next))) {
          reach(next, fromStart, forward);
        }
      }
    }

    private void expandBackward(int state) {
      space.expand(state);
      for (Direction way : StateSpace.WAYS) {
        space.forEachPredecessor(
            state,
            way,
            predecessor -> {
              if (toGoal.relax(predecessor, state, space.cost(predecessor, way, state))) {
                reach(predecessor, toGoal, backward);
              }
            });
      }
    }

    private void reach(int state, SearchTree tree, Frontier frontier) {
      frontier.add(state, tree.cost(state));
      if (fromStart.hasReached(state)
          && toGoal.hasReached(state)
          && fromStart.cost(state) + toGoal.cost(state) < bestCost) {
        bestCost = fromStart.cost(state) + toGoal.cost(state);
        meeting = state;
      }
    }
  }
}
