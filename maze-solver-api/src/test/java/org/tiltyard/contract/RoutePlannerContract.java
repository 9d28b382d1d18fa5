package org.tiltyard.contract;

import com.google.common.collect.ImmutableSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.tiltyard.api.PreparedRoutes;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.api.Solvers;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.random.MazeRecipe;
import org.tiltyard.model.random.Mazes;

/**
 * What every {@link RoutePlanner} must do, as JUnit tests to inherit. Rules that it does not
 * support are left out.
 */
public abstract class RoutePlannerContract {
  /** Returns a new instance of the planner under test. */
  protected abstract RoutePlanner planner();

  @Test
  public void canBeChosenByItsName() {
    RoutePlanner planner = planner();
    Assertions.assertEquals(
        planner.getClass(),
        Solvers.load().get(RoutePlanner.class, planner.name()).getClass(),
        "another planner has this name");
  }

  @Test
  public void supportsSomeRules() {
    Assertions.assertTrue(
        RouteRules.all().stream().anyMatch(planner()::supports), "it supports no rules at all");
  }

  @Test
  public void aStartOnAGoalNeedsNoTilt() {
    assertBest(new RouteProblem(Maze.of("..."), new Cell(0, 1), new Cell(0, 1)));
  }

  @Test
  public void aWalledInGoalHasNoRoute() {
    assertBest(new RouteProblem(Maze.of("..#."), new Cell(0, 0), new Cell(0, 3)));
  }

  @Test
  public void tellsPassingFromStoppingAndRollingFromSteering() {
    assertBest(new RouteProblem(Maze.of("...", "...", "..."), new Cell(0, 0), new Cell(0, 1)));
    assertBest(new RouteProblem(Maze.of("...", "...", "..."), new Cell(0, 0), new Cell(1, 1)));
  }

  @Test
  public void findsTheCheapestRouteOnSeededMazes() {
    for (int seed = 0; seed < 150; seed++) {
      SeededRandom random = new SeededRandom(seed);
      Maze maze =
          new MazeRecipe(
                  MazeRecipe.Algorithm.ROCKS,
                  1 + random.nextInt(10),
                  1 + random.nextInt(10),
                  seed % 3 == 0,
                  0.2)
              .make(seed);
      Set<Cell> goals =
          Stream.generate(() -> Mazes.anyOpenCell(maze, random))
              .limit(1 + seed % 4 / 2)
              .collect(ImmutableSet.toImmutableSet());
      assertBest(new RouteProblem(maze, Mazes.anyOpenCell(maze, random), goals, RouteRules.USUAL));
    }
  }

  private void assertBest(RouteProblem puzzle) {
    RoutePlanner planner = planner();
    PreparedRoutes prepared = planner.prepare(puzzle.maze());
    for (RouteRules rules : RouteRules.all().stream().filter(planner::supports).toList()) {
      RouteProblem problem = puzzle.under(rules);
      String where =
          problem.maze().toRows()
              + (problem.maze().hasThinWalls() ? " with thin walls" : "")
              + " from "
              + problem.start()
              + " to "
              + problem.goals()
              + " ("
              + rules
              + ")";
      for (Optional<Route> route :
          List.of(planner.plan(problem), prepared.plan(problem.start(), problem.goals(), rules))) {
        route.flatMap(problem::faultIn).ifPresent(fault -> Assertions.fail(where + ": " + fault));
        Assertions.assertEquals(
            leastCost(problem), route.map(rules::costOf), "the cost in " + where);
      }
    }
  }

  /** Tries every tilt from every cell, until no cost falls. */
  private static Optional<Integer> leastCost(RouteProblem problem) {
    Map<Cell, Integer> costs = new HashMap<>(Map.of(problem.start(), 0));
    for (Map<Cell, Integer> before = Map.of(); !before.equals(costs); ) {
      before = Map.copyOf(costs);
      before.forEach(
          (from, cost) -> {
            for (Direction way : Direction.values()) {
              Cell rest = problem.roll(from, way);
              for (Cell to = from; !to.equals(rest); ) {
                to = problem.rules().steers() ? to.step(way) : rest;
                costs.merge(
                    to,
                    cost
                        + (problem.rules().minimize() == RouteRules.Minimize.TILTS
                            ? 1
                            : from.distanceTo(to)),
                    Math::min);
              }
            }
          });
    }
    return problem.goals().stream()
        .filter(costs::containsKey)
        .map(costs::get)
        .min(Integer::compare);
  }
}
