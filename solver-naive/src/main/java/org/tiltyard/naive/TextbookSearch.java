package org.tiltyard.naive;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;

/**
 * One search of {@link NaivePlanner}. A move is a whole roll, or one cell if the ball is steered.
 */
final class TextbookSearch {
  private static final Direction[] DIRECTIONS = Direction.values();

  private final RouteProblem problem;
  private final Maze maze;
  private final RouteRules rules;
  private final boolean countsTilts;
  private final BitSet goals = new BitSet();
  private final Queue<SearchNode> frontier;

  /**
   * The best way to each state. A state is a cell, and its axis too where only turning costs a
   * tilt.
   */
  private final @Nullable SearchNode[] best;

  TextbookSearch(RouteProblem problem) {
    this.problem = problem;
    maze = problem.maze();
    rules = problem.rules();
    countsTilts = rules.minimize() == RouteRules.Minimize.TILTS;
    problem.goals().forEach(goal -> goals.set(maze.indexOf(goal)));
    boolean movesCostAlike = rules.steers() != countsTilts;
    frontier = movesCostAlike ? new ArrayDeque<>() : new PriorityQueue<>(this::compareCosts);
    best = new SearchNode[maze.cellCount() * (rules.steers() && countsTilts ? 2 : 1)];
  }

  Optional<Route> run() {
    offer(SearchNode.beginningAt(maze.indexOf(problem.start())));
    SearchNode found = null;
    // Another goal may be as cheap and win the tie, so the search ends only at a higher cost.
    while (!frontier.isEmpty() && (found == null || cost(frontier.element()) == cost(found))) {
      SearchNode trail = frontier.remove();
      if (goals.get(trail.cell)) {
        found = found == null || isBetter(trail, found) ? trail : found;
      } else if (best[stateOf(trail)] == trail) {
        for (Direction way : DIRECTIONS) {
          move(trail, way);
        }
      }
    }
    return Optional.ofNullable(found).map(SearchNode::toRoute);
  }

  private void move(SearchNode from, Direction way) {
    int exit = way.bit();
    int stride = maze.stride(way);
    int ball = from.cell;
    int steps = 0;
    while ((maze.exits(ball) & exit) != 0) {
      ball += stride;
      steps++;
      if (rules.steers() || (rules.catches() && goals.get(ball))) {
        break;
      }
    }
    if (steps > 0) {
      offer(from.then(way, steps, ball));
    }
  }

  private void offer(SearchNode trail) {
    SearchNode known = best[stateOf(trail)];
    if (known == null || isBetter(trail, known)) {
      best[stateOf(trail)] = trail;
      frontier.add(trail);
    }
  }

  private int stateOf(SearchNode trail) {
    return best.length > maze.cellCount()
        ? 2 * trail.cell + Math.abs(trail.way.rowStep())
        : trail.cell;
  }

  private int cost(SearchNode trail) {
    return countsTilts ? trail.tilts : trail.cells;
  }

  private int compareCosts(SearchNode one, SearchNode other) {
    return cost(one) != cost(other) ? cost(one) - cost(other) : one.cells - other.cells;
  }

  private boolean isBetter(SearchNode one, SearchNode other) {
    int order = compareCosts(one, other);
    return order < 0
        || (order == 0 && !rules.steers() && !countsTilts && one.spellsEarlierThan(other));
  }
}
