package org.tiltyard.api;

import java.util.List;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Move;

/** A strategy at work in one game. It may remember earlier turns. */
@FunctionalInterface
public interface ChasePlayer {
  /** Returns the pony's next move, given where the pony and Domokun stand. */
  Move move(Cell pony, Cell domokun);

  /** Returns, for drawing, the path to the exit that the player had in mind at its last move. */
  default List<Cell> exitPath() {
    return List.of();
  }

  /**
   * Returns, for drawing, the path away from Domokun that the player had in mind at its last move.
   */
  default List<Cell> escapeRoute() {
    return List.of();
  }
}
