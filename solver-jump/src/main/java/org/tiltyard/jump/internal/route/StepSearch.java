package org.tiltyard.jump.internal.route;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ExpansionListener;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;

/**
 * A* for a steered ball and the fewest cells, with no heap. A step raises a node's priority, which
 * is its cost plus its estimate, by 0, 1 or 2. So the frontier has at most three priorities at a
 * time, and a stack for each keeps it in order. A stack also resumes at the newest node, which on
 * open ground leads straight to the goal.
 */
public final class StepSearch {
  private static final int STACKS = 3;

  private final Maze maze;
  private final GoalIndex goals;
  private final SearchTree reached;
  private final int[][] stacks = new int[STACKS][32];
  private final int[] sizes = new int[STACKS];

  public StepSearch(RouteProblem problem, @Nullable ExpansionListener listener) {
    maze = problem.maze();
    goals = new GoalIndex(problem);
    reached = new SearchTree(maze, problem.start(), listener);
  }

  public Optional<Route> run() {
    int cols = maze.cols();
    int priority = goals.distanceFrom(reached.cell(0) / cols, reached.cell(0) % cols);
    push(priority % STACKS, 0);
    for (; sizes[0] + sizes[1] + sizes[2] > 0; priority++) {
      int current = priority % STACKS;
      while (sizes[current] > 0) {
        int node = stacks[current][--sizes[current]];
        int cell = reached.cell(node);
        int row = cell / cols;
        int col = cell - row * cols;
        int remaining = goals.distanceFrom(row, col);
        // This entry is stale: the node was reached more cheaply after it was pushed, and has been
        // expanded from an earlier stack.
        if (reached.cost(node) + remaining < priority) {
          continue;
        }
        if (remaining == 0 && goals.contains(cell)) {
          return Optional.of(reached.routeTo(node));
        }
        int exits = maze.exits(reached.expand(node));
        int cost = priority - remaining + 1;
        if ((exits & Direction.UP.bit()) != 0) {
          offer(node, cell - cols, cost, row - 1, col);
        }
        if ((exits & Direction.DOWN.bit()) != 0) {
          offer(node, cell + cols, cost, row + 1, col);
        }
        if ((exits & Direction.LEFT.bit()) != 0) {
          offer(node, cell - 1, cost, row, col - 1);
        }
        if ((exits & Direction.RIGHT.bit()) != 0) {
          offer(node, cell + 1, cost, row, col + 1);
        }
      }
    }
    return Optional.empty();
  }

  private void offer(int parent, int cell, int cost, int row, int col) {
    int known = reached.nodeAt(cell);
    if (known == SearchTree.NONE || cost < reached.cost(known)) {
      push(
          (cost + goals.distanceFrom(row, col)) % STACKS,
          known == SearchTree.NONE
              ? reached.add(cell, parent, cost)
              : reached.offer(cell, parent, cost));
    }
  }

  private void push(int stack, int node) {
    if (sizes[stack] == stacks[stack].length) {
      stacks[stack] = Arrays.copyOf(stacks[stack], 2 * sizes[stack]);
    }
    stacks[stack][sizes[stack]++] = node;
  }
}
