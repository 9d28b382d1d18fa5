package org.tiltyard.naive;

import java.util.Optional;
import org.tiltyard.api.ExpansionListener;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.naive.internal.route.BreadthFirstPlanner;
import org.tiltyard.naive.internal.route.DijkstraPlanner;

/**
 * The textbook search, in which the ball rolls cell by cell. It uses breadth-first search where
 * every move costs the same, and otherwise Dijkstra's algorithm.
 *
 * <p>Time is O(C log C) and space O(C) for C cells, plus the length of every roll that is tried. It
 * is weak where rolls are long.
 */
public final class NaivePlanner implements RoutePlanner {
  private final RoutePlanner breadthFirst = new BreadthFirstPlanner();
  private final RoutePlanner dijkstra = new DijkstraPlanner();

  /** For {@link java.util.ServiceLoader}. */
  public NaivePlanner() {}

  @Override
  public String name() {
    return "naive";
  }

  @Override
  public String description() {
    return "bfs where all moves cost alike, and otherwise dijkstra";
  }

  @Override
  public Optional<Route> plan(RouteProblem problem) {
    return chosenFor(problem).plan(problem);
  }

  @Override
  public Optional<Route> planObserved(RouteProblem problem, ExpansionListener listener) {
    return chosenFor(problem).planObserved(problem, listener);
  }

  private RoutePlanner chosenFor(RouteProblem problem) {
    return breadthFirst.supports(problem.rules()) ? breadthFirst : dijkstra;
  }
}
