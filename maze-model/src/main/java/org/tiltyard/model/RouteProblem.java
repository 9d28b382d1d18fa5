package org.tiltyard.model;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import java.util.Optional;
import java.util.Set;

/**
 * Which tilts bring the ball to any of the goals at least cost? A start on a goal needs no tilts.
 *
 * @param start an open cell
 * @param goals one or more open cells
 */
public record RouteProblem(Maze maze, Cell start, Set<Cell> goals, RouteRules rules) {
  public RouteProblem {
    requireNonNull(rules, "rules");
    maze.checkOpen("start", start);
    Limits.checkGoals(goals.size());
    goals = ImmutableSet.copyOf(goals);
    if (goals.isEmpty()) {
      throw new InvalidProblemException("there is no goal; a route needs at least one");
    }
    for (Cell goal : goals) {
      maze.checkOpen("goal", goal);
    }
  }

  /** Makes a problem with one goal, under {@link RouteRules#USUAL}. */
  public RouteProblem(Maze maze, Cell start, Cell goal) {
    this(maze, start, Set.of(goal), RouteRules.USUAL);
  }

  public RouteProblem under(RouteRules otherRules) {
    return new RouteProblem(maze, start, goals, otherRules);
  }

  /**
   * Returns where the ball stops if a tilt is held: at a wall, or in a goal that catches it. This
   * method walks cell by cell, so its time grows with the length of the roll.
   */
  public Cell roll(Cell from, Direction way) {
    Cell ball = from;
    while (maze.canStep(ball, way) && !(rules.catches() && goals.contains(ball))) {
      ball = ball.step(way);
    }
    return ball;
  }

  /**
   * Returns the first rule that the route breaks, or none if it is valid. A valid route need not be
   * the cheapest.
   */
  public Optional<String> faultIn(Route route) {
    Cell ball = start;
    for (int tilt = 0; tilt < route.tilts(); tilt++) {
      Direction way = route.way(tilt);
      for (int step = 0; step < route.length(tilt); step++) {
        if (!rules.steers() && rules.catches() && goals.contains(ball)) {
          return fault(tilt, way, "goes on past the goal at " + ball + ", which catches the ball");
        }
        if (!maze.canStep(ball, way)) {
          return fault(tilt, way, "goes through the wall beside " + ball);
        }
        ball = ball.step(way);
      }
      if (!rules.steers() && !roll(ball, way).equals(ball)) {
        return fault(tilt, way, "ends at " + ball + ", where nothing stops the ball");
      }
    }
    return goals.contains(ball)
        ? Optional.empty()
        : Optional.of("it ends at " + ball + ", which is no goal");
  }

  private static Optional<String> fault(int tilt, Direction way, String fault) {
    return Optional.of("tilt " + (tilt + 1) + ", " + Tilt.toward(way) + ", " + fault);
  }

  /** Returns the tilt problem in which the ball follows the route. */
  public TiltProblem replaying(Route route) {
    return new TiltProblem(maze, start, route.timeline(), route.cells());
  }
}
