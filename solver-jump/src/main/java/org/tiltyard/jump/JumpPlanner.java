package org.tiltyard.jump;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ExpansionListener;
import org.tiltyard.api.PreparedRoutes;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.jump.internal.route.RollSearch;
import org.tiltyard.jump.internal.route.SteerSearch;
import org.tiltyard.jump.internal.route.StepSearch;
import org.tiltyard.jump.internal.runs.Runs;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;

/**
 * A planner whose time and memory grow with the cells that it visits, not with the size of the
 * maze.
 *
 * <ul>
 *   <li>{@code RollLengths} finds the end of a roll in O(1) with the tilt solver's {@code Runs}. It
 *       builds those tables only after walking has cost as much as building them would.
 *   <li>{@code SearchTree} keeps the visited cells in flat arrays, and needs no table of the whole
 *       maze until the search has visited many of the cells; see {@code CellMap}.
 *   <li>{@code GoalIndex} finds a goal on a roll by binary search, without visiting its cells.
 *   <li>{@code RollSearch} plans whole rolls, {@code SteerSearch} plans steering with the fewest
 *       tilts, and {@code StepSearch} is an A* for steering with the fewest cells.
 * </ul>
 *
 * <p>Time and space are O(V) for V cells visited, and time O(V log V) for rolls with the fewest
 * cells. Long rolls add at most O(C), for C cells.
 */
public final class JumpPlanner implements RoutePlanner {
  /** For {@link java.util.ServiceLoader}. */
  public JumpPlanner() {}

  @Override
  public String name() {
    return "jump";
  }

  @Override
  public String description() {
    return "jumps whole rolls, and pays only for the cells that it visits";
  }

  @Override
  public Optional<Route> plan(RouteProblem problem) {
    return search(problem, null, null);
  }

  @Override
  public Optional<Route> planObserved(RouteProblem problem, ExpansionListener listener) {
    return search(problem, null, listener);
  }

  @Override
  public PreparedRoutes prepare(Maze maze) {
    Runs runs = Runs.compact(maze);
    return (start, goals, rules) -> search(new RouteProblem(maze, start, goals, rules), runs, null);
  }

  private static Optional<Route> search(
      RouteProblem problem, @Nullable Runs runs, @Nullable ExpansionListener listener) {
    boolean countsTilts = problem.rules().minimize() == RouteRules.Minimize.TILTS;
    if (problem.rules().steers()) {
      return countsTilts
          ? new SteerSearch(problem, listener).fewestTilts()
          : new StepSearch(problem, listener).run();
    }
    RollSearch search = new RollSearch(problem, runs, listener);
    return countsTilts ? search.fewestTilts() : search.fewestCells();
  }
}
