package org.tiltyard.api;

import org.tiltyard.model.Cell;

/** A strategy's work on one maze, exit and difficulty, ready for many games. */
@FunctionalInterface
public interface PreparedChase {
  /** Returns a player for a new game, in which the pony and Domokun start on these cells. */
  ChasePlayer start(Cell pony, Cell domokun);
}
