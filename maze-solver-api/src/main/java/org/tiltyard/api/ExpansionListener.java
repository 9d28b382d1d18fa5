package org.tiltyard.api;

import org.tiltyard.model.Cell;

/** Watches a {@link RoutePlanner} search. To expand a state is to try each move from it. */
@FunctionalInterface
public interface ExpansionListener {
  /** Receives the cell of a state whose moves the planner is about to try. */
  void expanded(Cell cell);
}
