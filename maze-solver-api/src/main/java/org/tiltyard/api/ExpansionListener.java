package org.tiltyard.api;

import org.tiltyard.model.Cell;

/** Hears what a {@link RoutePlanner} explores. */
@FunctionalInterface
public interface ExpansionListener {
  /** Takes the cell of a state whose moves the planner is about to try. */
  void expanded(Cell cell);
}
