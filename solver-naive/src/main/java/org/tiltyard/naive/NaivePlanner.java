package org.tiltyard.naive;

import java.util.Optional;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;

/**
 * The textbook search, in which the ball rolls cell by cell. Where every move costs the same it is
 * breadth-first, and otherwise it is Dijkstra's algorithm.
 *
 * <p>Time is O(C log C) and space O(C) for C cells, plus the length of every roll that is tried. It
 * is weak where rolls are long, and it pays for a table of the whole maze however near the goal is.
 */
public final class NaivePlanner implements RoutePlanner {
  /** For {@link java.util.ServiceLoader}. */
  public NaivePlanner() {}

  @Override
  public String name() {
    return "naive";
  }

  @Override
  public String description() {
    return "the textbook search, rolling cell by cell";
  }

  @Override
  public Optional<Route> plan(RouteProblem problem) {
    return new TextbookSearch(problem).run();
  }
}
