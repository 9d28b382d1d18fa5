package org.tiltyard.api;

import java.util.List;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Move;

/** A strategy at work in one game. It may remember earlier turns. */
@FunctionalInterface
public interface ChasePlayer {
  /** Returns the pony's next move, given where the two stand. */
  Move move(Cell pony, Cell domokun);

  /** Returns, for drawing, the cells by which the last move's plan leads to the exit. */
  default List<Cell> exitPath() {
    return List.of();
  }

  /** Returns, for drawing, the cells along which the last move's plan runs from Domokun. */
  default List<Cell> escapeRoute() {
    return List.of();
  }
}
