package org.tiltyard.jump.internal.route;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ExpansionListener;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;

/**
 * A* for a steered ball and the fewest cells, with no heap. A step raises a cell's priority, which
 * is its cost plus its estimate, by 0, 1 or 2. So the frontier has at most three priorities at a
 * time, and a stack for each keeps it in order. A stack also resumes at the newest cell, which on
 * open ground leads straight to the goal.
 *
 * <p>A cell's parent is a neighbour, so one number holds its cost and the way back, and the search
 * needs no {@link SearchTree}.
 */
public final class StepSearch {
  /** Three would do, but a mask is quicker than a remainder. */
  private static final int STACKS = 4;

  // A way is the position of its bit among a cell's exits, so the opposite way is 2 away.
  private static final Direction[] WAYS = {
    Direction.UP, Direction.LEFT, Direction.DOWN, Direction.RIGHT
  };

  /**
   * A stack holds a cell's row above these bits and its column in them, which spares a division.
   */
  private static final int COLUMN_BITS = 12;

  private static final int[] PLACE_STEPS = {-(1 << COLUMN_BITS), -1, 1 << COLUMN_BITS, 1};

  private final Maze maze;
  private final Cell start;
  private final GoalIndex goals;
  private final @Nullable ExpansionListener listener;
  private final int[] strides;

  /** For each reached cell, its cost times 4, plus the way in which the ball entered it. */
  private final CellMap reached;

  private final int[][] stacks = new int[STACKS][32];
  private final int[] sizes = new int[STACKS];

  public StepSearch(RouteProblem problem, @Nullable ExpansionListener listener) {
    this.listener = listener;
    maze = problem.maze();
    start = problem.start();
    goals = new GoalIndex(problem);
    strides = new int[] {-maze.cols(), -1, maze.cols(), 1};
    reached = new CellMap(maze.cellCount());
  }

  public Optional<Route> run() {
    int priority = goals.distanceFrom(start.row(), start.col());
    reached.put(maze.indexOf(start), 0);
    push(priority, start.row() << COLUMN_BITS | start.col());
    for (; sizes[0] + sizes[1] + sizes[2] + sizes[3] > 0; priority++) {
      int current = priority & (STACKS - 1);
      while (sizes[current] > 0) {
        int place = stacks[current][--sizes[current]];
        int cell = (place >> COLUMN_BITS) * maze.cols() + columnOf(place);
        int remaining = estimateAt(place);
        int entry = reached.get(cell);
        // This entry is stale: the cell was reached more cheaply after it was pushed, and has been
        // expanded from an earlier stack.
        if ((entry >> 2) + remaining < priority) {
          continue;
        }
        if (remaining == 0 && goals.contains(cell)) {
          return Optional.of(routeTo(cell));
        }
        expand(cell, place, entry);
      }
    }
    return Optional.empty();
  }

  /** In a corridor the loop runs once whichever way it bends, so its branch is predicted. */
  private void expand(int cell, int place, int entry) {
    if (listener != null) {
      listener.expanded(maze.cellAt(cell));
    }
    int cost = (entry >> 2) + 1;
    int back = cost == 1 ? 0 : 1 << ((entry & 3) ^ 2);
    for (int exits = maze.exits(cell) & ~back; exits != 0; exits &= exits - 1) {
      int way = Integer.numberOfTrailingZeros(exits);
      int known = reached.get(cell + strides[way]);
      if (known == CellMap.ABSENT || cost < known >> 2) {
        reached.put(cell + strides[way], cost << 2 | way);
        push(cost + estimateAt(place + PLACE_STEPS[way]), place + PLACE_STEPS[way]);
      }
    }
  }

  private int estimateAt(int place) {
    return goals.distanceFrom(place >> COLUMN_BITS, columnOf(place));
  }

  private static int columnOf(int place) {
    return place & ((1 << COLUMN_BITS) - 1);
  }

  private void push(int priority, int place) {
    int stack = priority & (STACKS - 1);
    if (sizes[stack] == stacks[stack].length) {
      stacks[stack] = Arrays.copyOf(stacks[stack], 2 * sizes[stack]);
    }
    stacks[stack][sizes[stack]++] = place;
  }

  private Route routeTo(int goal) {
    byte[] ways = new byte[reached.get(goal) >> 2];
    for (int step = ways.length - 1, cell = goal; step >= 0; step--) {
      ways[step] = (byte) (reached.get(cell) & 3);
      cell -= strides[ways[step]];
    }
    Route.Builder route = Route.builder();
    for (int step = 0, first = 0; step < ways.length; step++) {
      if (step + 1 == ways.length || ways[step + 1] != ways[step]) {
        route.roll(WAYS[ways[step]], step + 1 - first);
        first = step + 1;
      }
    }
    return route.build();
  }
}
