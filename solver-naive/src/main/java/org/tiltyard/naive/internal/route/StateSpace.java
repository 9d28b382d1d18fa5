package org.tiltyard.naive.internal.route;

import com.google.common.collect.ImmutableList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ExpansionListener;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;

/**
 * A route problem as a graph, whose vertices are states and whose edges are moves. A move is a
 * whole roll, or one cell if the ball is steered.
 *
 * <p>States are numbered from 0, so that a search can keep its tables in arrays. Usually a state is
 * just a cell's index. When the ball is steered and tilts are counted, only a turn costs a tilt, so
 * a cell has two states: one for a ball that moves along its row, and one for a ball that moves
 * along its column. Only {@link #stateOf}, {@link #indexOf} and {@link #axisOf} know how these are
 * numbered.
 *
 * <p>A cost is the tilts times {@link #TILT_COST}, plus the cells, so between equal tilts the route
 * with fewer cells wins. Where only cells count, a cost is the cells alone.
 */
final class StateSpace {
  static final int NONE = -1;
  static final int ALONG_ROW = 0;
  static final int ALONG_COLUMN = 1;

  /** One tilt outweighs the cells of any route that a search finds. */
  static final long TILT_COST = 1L << 32;

  static final ImmutableList<Direction> WAYS = ImmutableList.copyOf(Direction.values());

  final RouteProblem problem;
  private final Maze maze;
  private final boolean steers;
  private final boolean goalsAreHoles;
  private final boolean countsTilts;
  private final boolean hasAxes;
  private final BitSet goals = new BitSet();
  private final @Nullable ExpansionListener listener;

  StateSpace(RouteProblem problem, @Nullable ExpansionListener listener) {
    this.problem = problem;
    this.listener = listener;
    maze = problem.maze();
    steers = problem.rules().steers();
    goalsAreHoles = problem.rules().catches();
    countsTilts = problem.rules().minimize() == RouteRules.Minimize.TILTS;
    hasAxes = steers && countsTilts;
    problem.goals().forEach(goal -> goals.set(maze.indexOf(goal)));
  }

  int size() {
    return hasAxes ? 2 * maze.cellCount() : maze.cellCount();
  }

  /** With axes, the even states are along a row, and the odd states are along a column. */
  private int stateOf(int cell, int axis) {
    return hasAxes ? 2 * cell + axis : cell;
  }

  /** Returns the index of the state's cell. The shift halves the state, faster than a division. */
  private int indexOf(int state) {
    return hasAxes ? state >> 1 : state;
  }

  /**
   * Returns {@link #ALONG_ROW} or {@link #ALONG_COLUMN}, or {@link #NONE} if states have no axis.
   */
  int axisOf(int state) {
    return hasAxes ? state & 1 : NONE;
  }

  private static int axisAlong(Direction way) {
    return way.rowStep() == 0 ? ALONG_ROW : ALONG_COLUMN;
  }

  /**
   * Returns the start states. If states have an axis, the start has a state for each axis, so the
   * first move costs no tilt. Every route is then one tilt cheaper, which does not change their
   * order.
   */
  List<Integer> starts() {
    return statesAt(problem.start());
  }

  List<Integer> goals() {
    return problem.goals().stream().flatMap(goal -> statesAt(goal).stream()).toList();
  }

  private List<Integer> statesAt(Cell cell) {
    int index = maze.indexOf(cell);
    return hasAxes
        ? List.of(stateOf(index, ALONG_ROW), stateOf(index, ALONG_COLUMN))
        : List.of(index);
  }

  boolean isGoal(int state) {
    return goals.get(indexOf(state));
  }

  Cell cellOf(int state) {
    return maze.cellAt(indexOf(state));
  }

  /** Tells the listener that the state's moves are about to be tried. */
  void expand(int state) {
    if (listener != null) {
      listener.expanded(cellOf(state));
    }
  }

  /** Returns the state after a move that way, or {@link #NONE} if a wall is in the way. */
  int move(int state, Direction way) {
    int stride = maze.stride(way);
    int from = indexOf(state);
    int ball = from;
    while (canStep(ball, way)) {
      ball += stride;
      if (steers || isHole(ball)) {
        break;
      }
    }
    return ball == from ? NONE : stateOf(ball, axisAlong(way));
  }

  private boolean canStep(int cell, Direction way) {
    return (maze.exits(cell) & way.bit()) != 0;
  }

  /** Where the ball may arrive by passing, a goal is a hole, at which a roll ends. */
  private boolean isHole(int cell) {
    return goalsAreHoles && goals.get(cell);
  }

  /** Returns the cost of the move that way between two states. */
  long cost(int from, Direction way, int to) {
    int cells = steers ? 1 : (indexOf(to) - indexOf(from)) / maze.stride(way);
    boolean isNewTilt = countsTilts && (!steers || axisOf(from) != axisOf(to));
    return (isNewTilt ? TILT_COST : 0) + cells;
  }

  /** Calls the action with each state from which a move in that direction leads to this state. */
  void forEachPredecessor(int state, Direction way, IntConsumer action) {
    int cell = indexOf(state);
    boolean canEndHere =
        steers ? !hasAxes || axisOf(state) == axisAlong(way) : !canStep(cell, way) || isHole(cell);
    if (!canEndHere) {
      return;
    }
    // A roll can have begun at any cell behind its end, but it cannot have passed through a hole.
    while (canStep(cell, way.opposite())) {
      cell -= maze.stride(way);
      action.accept(stateOf(cell, ALONG_ROW));
      if (hasAxes) {
        action.accept(stateOf(cell, ALONG_COLUMN));
      }
      if (steers || isHole(cell)) {
        break;
      }
    }
  }
}
