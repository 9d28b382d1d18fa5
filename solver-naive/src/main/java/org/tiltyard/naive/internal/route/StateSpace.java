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
 * A route problem as a graph. A move is a whole roll, or one cell if the ball is steered. A state
 * is a cell. When the ball is steered and tilts are counted, only a turn costs a tilt, so a state
 * also holds the axis along which the ball last moved.
 *
 * <p>A cost is the tilts times {@link #TILT}, plus the cells, so between equal tilts the route with
 * fewer cells wins. Where only cells count, a cost is the cells alone.
 */
final class StateSpace {
  static final int NONE = -1;
  static final long TILT = 1L << 32;
  static final ImmutableList<Direction> WAYS = ImmutableList.copyOf(Direction.values());

  final RouteProblem problem;
  private final Maze maze;
  private final boolean steers;
  private final boolean catches;
  private final boolean countsTilts;
  private final BitSet goals = new BitSet();
  private final @Nullable ExpansionListener listener;

  /** 1 if a state's lowest bit is its axis, and otherwise 0. */
  private final int axisBits;

  StateSpace(RouteProblem problem, @Nullable ExpansionListener listener) {
    this.problem = problem;
    this.listener = listener;
    maze = problem.maze();
    steers = problem.rules().steers();
    catches = problem.rules().catches();
    countsTilts = problem.rules().minimize() == RouteRules.Minimize.TILTS;
    axisBits = steers && countsTilts ? 1 : 0;
    problem.goals().forEach(goal -> goals.set(maze.indexOf(goal)));
  }

  int size() {
    return maze.cellCount() << axisBits;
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
    int first = maze.indexOf(cell) << axisBits;
    return axisBits == 0 ? List.of(first) : List.of(first, first + 1);
  }

  boolean isGoal(int state) {
    return goals.get(state >> axisBits);
  }

  Cell cellOf(int state) {
    return maze.cellAt(state >> axisBits);
  }

  /**
   * Returns the axis that a state is bound to: 0 for its row, 1 for its column, or {@link #NONE}.
   */
  int axisOf(int state) {
    return axisBits == 0 ? NONE : state & 1;
  }

  /** Tells the listener that the state's moves are about to be tried. */
  void expand(int state) {
    if (listener != null) {
      listener.expanded(cellOf(state));
    }
  }

  /** Returns the state after a move that way, or {@link #NONE} if a wall is in the way. */
  int move(int state, Direction way) {
    int exit = way.bit();
    int stride = maze.stride(way);
    int from = state >> axisBits;
    int ball = from;
    while ((maze.exits(ball) & exit) != 0) {
      ball += stride;
      if (steers || (catches && goals.get(ball))) {
        break;
      }
    }
    return ball == from ? NONE : ball << axisBits | (way.rowStep() & axisBits);
  }

  /** Returns the cost of the move that way between two states. */
  long cost(int from, Direction way, int to) {
    int cells = steers ? 1 : ((to >> axisBits) - (from >> axisBits)) / maze.stride(way);
    boolean isNewTilt = countsTilts && (!steers || axisOf(from) != axisOf(to));
    return (isNewTilt ? TILT : 0) + cells;
  }

  /** Calls the action with each state from which a move in that direction leads to this state. */
  void forEachPredecessor(int state, Direction way, IntConsumer action) {
    int cell = state >> axisBits;
    boolean endsHere =
        steers
            ? axisBits == 0 || axisOf(state) == (way.rowStep() & 1)
            : (maze.exits(cell) & way.bit()) == 0 || (catches && goals.get(cell));
    while (endsHere && (maze.exits(cell) & way.opposite().bit()) != 0) {
      cell -= maze.stride(way);
      for (int axis = 0; axis <= axisBits; axis++) {
        action.accept(cell << axisBits | axis);
      }
      endsHere = !steers && !(catches && goals.get(cell));
    }
  }
}
