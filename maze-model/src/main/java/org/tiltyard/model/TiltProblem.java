package org.tiltyard.model;

import static java.util.Objects.requireNonNull;

/**
 * Where is the ball at the end time?
 *
 * <p>Seconds are numbered 0 to {@code endTime - 1}. In each second, the latest event at or before
 * it gives the tilt, and the ball advances one cell that way unless something blocks it. The ball
 * has no momentum. Events at or after the end time change nothing.
 *
 * @param start an open cell of the maze
 * @param endTime from 0 to {@link Limits#MAX_TIME}
 */
public record TiltProblem(Maze maze, Cell start, Timeline timeline, long endTime) {
  public TiltProblem {
    requireNonNull(timeline, "timeline");
    maze.checkOpen("start", start);
    Limits.checkTime("end time", endTime);
  }

  /** Returns how many events come before the end time. Later events cannot change the answer. */
  public int eventCount() {
    return timeline.countBefore(endTime);
  }

  /** Returns for how many seconds an event's tilt holds: until the next event or the end time. */
  public long duration(int event) {
    return timeline.duration(event, endTime);
  }
}
