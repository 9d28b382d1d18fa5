package org.tiltyard.naive;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tiltyard.api.SinkPlanner;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SinkAnswer;
import org.tiltyard.model.SinkProblem;

/**
 * The textbook breadth-first search. A state is the set of cells with a ball and the set of cells
 * with a blocker. States are expanded in the order in which they were found, so the first one with
 * no ball is reached by the fewest tilts.
 *
 * <p>Time is O(N * P * S) and space O(N * P), for N states, P pieces and a maze of side S. It is
 * weak where N is large, since each state is a heap of objects.
 */
public final class NaiveSinkPlanner implements SinkPlanner {
  /** Each set is a sorted list, because the hash codes of sets of cells collide too often. */
  private record State(List<Cell> balls, List<Cell> blockers) {
    static State of(Set<Cell> balls, Set<Cell> blockers) {
      return new State(
          ImmutableList.sortedCopyOf(Cell.READING_ORDER, balls),
          ImmutableList.sortedCopyOf(Cell.READING_ORDER, blockers));
    }
  }

  /** How a state was first reached: from which state, and by which tilt. */
  private record Step(State from, Direction way) {}

  /** For {@link java.util.ServiceLoader}. */
  public NaiveSinkPlanner() {}

  @Override
  public String name() {
    return "naive";
  }

  @Override
  public String description() {
    return "breadth-first search over sets of cells, rolling cell by cell";
  }

  @Override
  public SinkAnswer plan(SinkProblem problem) {
    State start = new State(problem.balls(), problem.blockers());
    if (start.balls.isEmpty()) {
      return SinkAnswer.found(List.of(), 0);
    }
    Set<Cell> holes = new HashSet<>(problem.holes());
    int bytesPerState = 200 + 28 * problem.pieces().size();
    Map<State, Step> reached = new HashMap<>();
    long expanded = 0;
    List<State> layer = List.of(start);
    for (int tilts = 0; !layer.isEmpty(); tilts++) {
      List<State> nextLayer = new ArrayList<>();
      for (State state : layer) {
        Limits.checkSinkSearch(reached.size(), bytesPerState, tilts);
        expanded++;
        for (Direction way : Direction.values()) {
          State next = tilt(problem.maze(), holes, state, way).orElse(null);
          if (next != null
              && !next.equals(start)
              && reached.putIfAbsent(next, new Step(state, way)) == null) {
            if (next.balls.isEmpty()) {
              return SinkAnswer.found(planTo(next, reached), expanded);
            }
            nextLayer.add(next);
          }
        }
      }
      layer = nextLayer;
    }
    return SinkAnswer.noPlan(expanded);
  }

  /** Returns the state after a tilt, or none if a blocker falls. */
  private static Optional<State> tilt(Maze maze, Set<Cell> holes, State state, Direction way) {
    List<Cell> pieces = new ArrayList<>(state.balls);
    pieces.addAll(state.blockers);
    // The foremost piece goes first, so that those behind it find it where it comes to rest.
    pieces.sort(
        Comparator.comparingInt(
            cell -> -(cell.row() * way.rowStep() + cell.col() * way.colStep())));
    Set<Cell> balls = new HashSet<>();
    Set<Cell> blockers = new HashSet<>();
    for (Cell piece : pieces) {
      Cell cell = piece;
      while (!holes.contains(cell)
          && maze.canStep(cell, way)
          && !balls.contains(cell.step(way))
          && !blockers.contains(cell.step(way))) {
        cell = cell.step(way);
      }
      boolean isBall = state.balls.contains(piece);
      if (!holes.contains(cell)) {
        (isBall ? balls : blockers).add(cell);
      } else if (!isBall) {
        return Optional.empty();
      }
    }
    return Optional.of(State.of(balls, blockers));
  }

  /** Follows the steps back to the start, which is the only state that has none. */
  private static List<Direction> planTo(State goal, Map<State, Step> reached) {
    List<Direction> backward = new ArrayList<>();
    for (Step step = reached.get(goal); step != null; step = reached.get(step.from)) {
      backward.add(step.way);
    }
    return Lists.reverse(backward);
  }
}
