package org.tiltyard.api;

import org.tiltyard.model.Cell;
import org.tiltyard.model.Timeline;

/** A solver's work on one maze, ready to be asked about many timelines. */
@FunctionalInterface
public interface PreparedMaze {
  /** Returns what {@link TiltSolver#solve} would for these values on the prepared maze. */
  Cell solve(Cell start, Timeline timeline, long endTime);
}
