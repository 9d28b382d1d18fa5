package org.tiltyard.chase;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.tiltyard.api.ChasePlayer;
import org.tiltyard.api.ChaseStrategy;
import org.tiltyard.api.PreparedChase;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.Direction;
import org.tiltyard.model.MazeSearch;
import org.tiltyard.model.Move;

/**
 * Walks to the exit while that is safe, and otherwise runs for the farthest cell that it can reach.
 * A cell is safe if Domokun is neither on it nor one step from it.
 *
 * <p>Fixing an escape route takes O(C) for C cells, and any other move O(1). It is weak because it
 * looks one step ahead: it never waits, and it does not know that Domokun cannot corner it on a
 * loop.
 */
public final class FleeStrategy implements ChaseStrategy {
  /** For {@link java.util.ServiceLoader}. */
  public FleeStrategy() {}

  @Override
  public String name() {
    return "flee";
  }

  @Override
  public String description() {
    return "walks to the exit, and runs away while Domokun is in the way";
  }

  @Override
  public ChasePlayer start(ChaseProblem problem) {
    return prepare(problem).start(problem.pony(), problem.domokun());
  }

  @Override
  public PreparedChase prepare(ChaseProblem problem) {
    Function<Cell, ExitPath> paths = ExitPath.prepare(problem);
    return (pony, domokun) -> new Player(problem, paths.apply(pony));
  }

  private static final class Player implements ChasePlayer {
    private final ChaseProblem problem;
    private final ExitPath exitPath;
    private final MazeSearch search;
    private List<Cell> route = List.of();

    Player(ChaseProblem problem, ExitPath exitPath) {
      this.problem = problem;
      this.exitPath = exitPath;
      search = new MazeSearch(problem.maze());
    }

    @Override
    public Move move(Cell pony, Cell domokun) {
      Cell next = exitPath.nextFrom(pony);

      boolean wins = next.equals(problem.exit()) && !next.equals(domokun);
      if (wins || isSafe(next, domokun)) {
        route = List.of();
        return Move.between(pony, next);
      }
      boolean onRoute = route.size() > 1 && route.get(0).equals(pony);
      route =
          onRoute ? route.subList(1, route.size()) : routeToFarthest(pony, withNeighbours(domokun));
      return Move.between(pony, route.isEmpty() ? next : route.get(0));
    }

    private boolean isSafe(Cell cell, Cell domokun) {
      return cell.distanceTo(domokun) > 1 || !withNeighbours(domokun).contains(cell);
    }

    private List<Cell> withNeighbours(Cell cell) {
      List<Cell> cells = new ArrayList<>();
      cells.add(cell);
      for (Direction way : Direction.values()) {
        if (problem.maze().canStep(cell, way)) {
          cells.add(cell.step(way));
        }
      }
      return cells;
    }

    private List<Cell> routeToFarthest(Cell pony, List<Cell> danger) {
      search.spreadAvoiding(pony, danger);
      List<Cell> cells = new ArrayList<>();
      for (Cell cell = search.farthest(); !cell.equals(pony); cell = search.stepBack(cell)) {
        cells.add(cell);
      }
      Collections.reverse(cells);
      return cells;
    }

    @Override
    public List<Cell> exitPath() {
      return exitPath.cells();
    }

    @Override
    public List<Cell> escapeRoute() {
      return List.copyOf(route);
    }
  }
}
