package org.tiltyard.api;

import org.tiltyard.model.Cell;

/** Is told of each state that a {@link RoutePlanner} expands. */
@FunctionalInterface
public interface ExpansionListener {
  /** Receives the cell of a state whose moves the planner is about to try. */
  void expanded(Cell cell);
}
