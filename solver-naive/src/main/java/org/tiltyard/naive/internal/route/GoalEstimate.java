package org.tiltyard.naive.internal.route;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.tiltyard.model.Cell;
import org.tiltyard.model.RouteRules;

/** The heuristic of A* and of greedy search: a lower bound on the cost from a state to a goal. */
final class GoalEstimate {
  /**
   * With more goals than this, the estimate measures to their bounding box, because finding the
   * nearest goal would take too long.
   */
  private static final int MAX_GOALS = 16;

  private record Box(Cell topLeft, Cell bottomRight) {
    int distanceFrom(Cell cell) {
      return Math.max(0, Math.max(topLeft.row() - cell.row(), cell.row() - bottomRight.row()))
          + Math.max(0, Math.max(topLeft.col() - cell.col(), cell.col() - bottomRight.col()));
    }
  }

  private final StateSpace space;
  private final BitSet goalRows = new BitSet();
  private final BitSet goalCols = new BitSet();
  private final List<Box> boxes;

  GoalEstimate(StateSpace space) {
    this.space = space;
    Set<Cell> goals = space.problem.goals();
    for (Cell goal : goals) {
      goalRows.set(goal.row());
      goalCols.set(goal.col());
    }
    boxes =
        goals.size() <= MAX_GOALS
            ? goals.stream().map(goal -> new Box(goal, goal)).toList()
            : List.of(
                new Box(
                    new Cell(goalRows.nextSetBit(0), goalCols.nextSetBit(0)),
                    new Cell(goalRows.length() - 1, goalCols.length() - 1)));
  }

  /** Returns the Manhattan distance to the nearest goal, or to the goals' bounding box. */
  int cells(int state) {
    Cell cell = space.cellOf(state);
    int least = Integer.MAX_VALUE;
    for (Box box : boxes) {
      least = Math.min(least, box.distanceFrom(cell));
    }
    return least;
  }

  /** Returns the estimate in the units of {@link StateSpace#cost}, with the tilts if they count. */
  long cost(int state) {
    return (space.problem.rules().minimize() == RouteRules.Minimize.TILTS
            ? tilts(state) * StateSpace.TILT_COST
            : 0)
        + cells(state);
  }

  /** Returns a lower bound on the tilts that are left, which {@link AStarPlanner} explains. */
  private int tilts(int state) {
    if (space.isGoal(state)) {
      return 0;
    }
    Cell cell = space.cellOf(state);
    return switch (space.axisOf(state)) {
      case StateSpace.ALONG_ROW -> goalRows.get(cell.row()) ? 0 : 1;
      case StateSpace.ALONG_COLUMN -> goalCols.get(cell.col()) ? 0 : 1;
      default -> goalRows.get(cell.row()) || goalCols.get(cell.col()) ? 1 : 2;
    };
  }
}
