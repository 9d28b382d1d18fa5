package org.tiltyard.reference;

import org.tiltyard.model.Cell;
import org.tiltyard.model.Tilt;

/**
 * What the ball did while one tilt held.
 *
 * @param begin the first second
 * @param end the second after the last
 */
public record Stretch(long begin, long end, Tilt tilt, Cell from, Cell to, Stop stop) {
  /** Why the ball went no farther. */
  public enum Stop {
    FLAT_BOARD,
    BLOCK,
    THIN_WALL,
    EDGE,
    NEXT_EVENT,
    END_TIME
  }

  /** Returns how many cells the ball rolled, which is also for how many seconds. */
  public int steps() {
    return from.distanceTo(to);
  }
}
