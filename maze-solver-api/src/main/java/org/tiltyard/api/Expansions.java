package org.tiltyard.api;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;

/** Carries {@link RoutePlanner#reportExpanded} to the listener of the thread's current search. */
final class Expansions {
  private static final ThreadLocal<@Nullable ExpansionListener> LISTENER = new ThreadLocal<>();

  /**
   * While this is false, a report costs only a test of this field, and the JIT can skip making the
   * reported cell.
   */
  private static boolean hasEverListened;

  private Expansions() {}

  static Optional<Route> observe(
      RoutePlanner planner, RouteProblem problem, ExpansionListener listener) {
    hasEverListened = true;
    ExpansionListener outer = LISTENER.get();
    LISTENER.set(listener);
    try {
      return planner.plan(problem);
    } finally {
      LISTENER.set(outer);
    }
  }

  static void report(Cell cell) {
    ExpansionListener listener = hasEverListened ? LISTENER.get() : null;
    if (listener != null) {
      listener.expanded(cell);
    }
  }
}
