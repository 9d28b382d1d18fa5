package org.tiltyard.contract;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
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
 * support are left out, and so is the cost where it does not promise the least.
 */
public abstract class RoutePlannerContract {
  /** Returns a new instance of the planner under test. */
  protected abstract RoutePlanner planner();

  /**
   * Returns whether ties must fall as with the built-in planners: to fewer cells, and among whole
   * rolls then to the earlier letters.
   */
  protected boolean breaksTies() {
    return false;
  }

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
      Optional<Route> best = best(problem);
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
          List.of(
              planner.plan(problem),
              planner.planObserved(problem, cell -> {}),
              prepared.plan(problem.start(), problem.goals(), rules))) {
        route.flatMap(problem::faultIn).ifPresent(fault -> Assertions.fail(where + ": " + fault));
        Assertions.assertEquals(
            best.isPresent(), route.isPresent(), "whether there is a route in " + where);
        if (planner.promisesLeastCost(rules)) {
          Assertions.assertEquals(
              best.map(found -> promised(rules, found)),
              route.map(found -> promised(rules, found)),
              "the cost in " + where);
        }
      }
    }
  }

  private String promised(RouteRules rules, Route route) {
    boolean spells = !rules.steers() && rules.minimize() == RouteRules.Minimize.CELLS;
    return rules.costOf(route)
        + (breaksTies() ? " " + (spells ? route.letters() : route.cells()) : "");
  }

  /** Tries every tilt from every cell, until no way gets better. */
  private static Optional<Route> best(RouteProblem problem) {
    Comparator<List<Cell>> order =
        Comparator.comparing(
            Route::through,
            Comparator.comparingInt(problem.rules()::costOf)
                .thenComparingInt(Route::cells)
                .thenComparing(Route::letters));
    Map<Cell, List<Cell>> ways = new HashMap<>(Map.of(problem.start(), List.of(problem.start())));
    for (Queue<Cell> todo = new ArrayDeque<>(ways.keySet()); !todo.isEmpty(); ) {
      Cell from = todo.remove();
      for (Direction way : Direction.values()) {
        Cell rest = problem.roll(from, way);
        for (Cell to = from; !to.equals(rest); ) {
          to = problem.rules().steers() ? to.step(way) : rest;
          List<Cell> longer = ImmutableList.<Cell>builder().addAll(ways.get(from)).add(to).build();
          if (!ways.containsKey(to) || order.compare(longer, ways.get(to)) < 0) {
            ways.put(to, longer);
            todo.add(to);
          }
        }
      }
    }
    return problem.goals().stream()
        .filter(ways::containsKey)
        .map(ways::get)
        .min(order)
        .map(Route::through);
  }
}
