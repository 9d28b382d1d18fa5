package org.tiltyard.naive.internal.route;

import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteRules;

/**
 * The cheapest known path to each state. Each state stores only its parent, so no path is ever
 * copied.
 */
final class SearchTree {
  static final long UNREACHED = Long.MAX_VALUE;

  /**
   * The tables of costs and parents are cut into pages of this many states. A page is made when the
   * first of its states is reached, so that a short search in a large maze needs little memory.
   */
  private static final int PAGE_SIZE = 1024;

  private static final int PAGE_BITS = Integer.numberOfTrailingZeros(PAGE_SIZE);

  private final StateSpace space;
  private final long[] @Nullable [] costs;
  private final int[][] parents;

  /**
   * Whether ties are broken alphabetically. Of two equally short routes of whole rolls, the rules
   * ask for the route whose letters (D, L, R, U) come first.
   */
  private final boolean ordersByLetters;

  SearchTree(StateSpace space, List<Integer> roots) {
    this.space = space;
    costs = new long[space.size() / PAGE_SIZE + 1][];
    parents = new int[costs.length][];
    RouteRules rules = space.problem.rules();
    ordersByLetters =
        !rules.steers()
            && rules.minimize() == RouteRules.Minimize.CELLS
            && roots.equals(space.starts());
    roots.forEach(root -> set(root, StateSpace.NONE, 0));
  }

  /** The page size is a power of two, so this is {@code state / PAGE_SIZE}, but quicker. */
  private static int pageOf(int state) {
    return state >> PAGE_BITS;
  }

  /** Likewise, this is {@code state % PAGE_SIZE}. */
  private static int placeOf(int state) {
    return state & (PAGE_SIZE - 1);
  }

  long cost(int state) {
    long[] page = costs[pageOf(state)];
    return page == null ? UNREACHED : page[placeOf(state)];
  }

  boolean hasReached(int state) {
    return cost(state) != UNREACHED;
  }

  private int parent(int state) {
    return parents[pageOf(state)][placeOf(state)];
  }

  /**
   * Relaxes an edge: keeps the path to a state through that parent if it is the best so far.
   * Returns whether the path is strictly cheaper than every earlier path to the state.
   */
  @CanIgnoreReturnValue
  boolean relax(int state, int parent, long moveCost) {
    long cost = cost(parent) + moveCost;
    long known = cost(state);
    if (cost < known
        || (cost == known
            && ordersByLetters
            && comesFirstByLetters(parent, state, parent(state), state))) {
      set(state, parent, cost);
    }
    return cost < known;
  }

  private void set(int state, int parent, long cost) {
    int page = pageOf(state);
    if (costs[page] == null) {
      costs[page] = new long[PAGE_SIZE];
      parents[page] = new int[PAGE_SIZE];
      Arrays.fill(costs[page], UNREACHED);
    }
    costs[page][placeOf(state)] = cost;
    parents[page][placeOf(state)] = parent;
  }

  /**
   * Returns whether the path that ends with the move {@code from, to} comes alphabetically before
   * the path that ends with the other move. It follows both paths back to their fork, where their
   * letters first differ.
   */
  private boolean comesFirstByLetters(int from, int to, int otherFrom, int otherTo) {
    while (from != otherFrom) {
      if (cost(from) >= cost(otherFrom)) {
        to = from;
        from = parent(from);
      } else {
        otherTo = otherFrom;
        otherFrom = parent(otherFrom);
      }
    }
    Cell fork = space.cellOf(from);
    return Direction.between(fork, space.cellOf(to))
            .name()
            .compareTo(Direction.between(fork, space.cellOf(otherTo)).name())
        < 0;
  }

  /** Returns the route to a goal, or to another goal whose route is cheaper or wins the tie. */
  Route bestRoute(int goal) {
    int best = goal;
    for (int other : space.goals()) {
      if (cost(other) < cost(best)
          || (other != best
              && cost(other) == cost(best)
              && ordersByLetters
              && comesFirstByLetters(parent(other), other, parent(best), best))) {
        best = other;
      }
    }
    return Route.through(Lists.reverse(cellsBack(best)));
  }

  /** Returns the cells from a state back to its root. */
  List<Cell> cellsBack(int state) {
    List<Cell> cells = new ArrayList<>();
    for (; state != StateSpace.NONE; state = parent(state)) {
      cells.add(space.cellOf(state));
    }
    return cells;
  }
}
