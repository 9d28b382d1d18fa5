package org.tiltyard.io.internal.content;

import java.util.OptionalLong;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;

/** How the board tilts, and for how long. */
public record Schedule(Timeline timeline, OptionalLong period, long endTime) {
  /** Returns the problem of one ball under these events, without their period. */
  public TiltProblem of(Maze maze, Cell start) {
    return new TiltProblem(maze, start, timeline, endTime);
  }
}
