package org.tiltyard.jump.internal.route;

import java.util.Arrays;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.RouteProblem;

/**
 * The goals, sorted along the rows and along the columns, so that a roll finds the first goal in
 * its way without visiting its cells.
 */
final class GoalIndex {
  private final Maze maze;
  private final int[] byRow;
  private final int[] byColumn;
  private final int top;
  private final int bottom;
  private final int left;
  private final int right;

  GoalIndex(RouteProblem problem) {
    maze = problem.maze();
    byRow = new int[problem.goals().size()];
    byColumn = new int[byRow.length];
    int count = 0;
    for (Cell goal : problem.goals()) {
      byRow[count] = maze.indexOf(goal);
      byColumn[count++] = goal.col() * maze.rows() + goal.row();
    }
    Arrays.sort(byRow);
    Arrays.sort(byColumn);
    top = byRow[0] / maze.cols();
    bottom = byRow[count - 1] / maze.cols();
    left = byColumn[0] / maze.rows();
    right = byColumn[count - 1] / maze.rows();
  }

  /** Returns the Manhattan distance to the goals' bounding box. No route to a goal is shorter. */
  int distanceFrom(int row, int col) {
    return Math.max(0, Math.max(top - row, row - bottom))
        + Math.max(0, Math.max(left - col, col - right));
  }

  boolean isSingle() {
    return byRow.length == 1;
  }

  boolean contains(int cell) {
    return isSingle() ? cell == byRow[0] : Arrays.binarySearch(byRow, cell) >= 0;
  }

  /**
   * Returns the steps to the first goal along a roll, or {@code steps} if the roll meets no goal.
   * The roll must not begin on a goal.
   */
  int stepsUntilGoal(int cell, Direction way, int steps) {
    if (isSingle()) {
      // The goal's index is outside the range of most rolls, so the slow division is seldom
      // reached.
      int ahead = byRow[0] - cell;
      int stride = maze.stride(way);
      return (ahead ^ stride) >= 0
              && Math.abs(ahead) < steps * Math.abs(stride)
              && ahead % stride == 0
          ? ahead / stride
          : steps;
    }
    boolean inRow = way.rowStep() == 0;
    int[] line = inRow ? byRow : byColumn;
    int place = inRow ? cell : cell % maze.cols() * maze.rows() + cell / maze.cols();
    int after = -Arrays.binarySearch(line, place) - 1;
    int nearest = way.rowStep() + way.colStep() > 0 ? after : after - 1;
    // A goal in another row or column is farther away in this order than the roll is long, so the
    // minimum ignores it.
    return nearest < 0 || nearest == line.length
        ? steps
        : Math.min(steps, Math.abs(line[nearest] - place));
  }
}
