package org.tiltyard.jump.internal.tilt;

import org.tiltyard.jump.internal.runs.ByteLanes;
import org.tiltyard.model.Timeline;

/**
 * Classifies 64 events at once, into bit masks in which bit {@code i} is event {@code first + i}.
 *
 * <p>A long roll to the left ends at the same cell wherever along the corridor it began. So among
 * successive events on one axis only the last event matters, if it is held long enough. A fifth of
 * random events are flat, and half of the others are followed by a tilt on the same axis, so 60%
 * need no look-up.
 */
final class EventBlocks {
  static final int SIZE = Long.SIZE;

  // The positions of the bits in Tilt.code() that mean horizontal and flat.
  private static final int HORIZONTAL_BIT = 1;
  private static final int FLAT_BIT = 2;

  private EventBlocks() {}

  /** Returns the events that are not flat. */
  static long tilted(Timeline timeline, int first) {
    long flat = 0;
    for (int offset = 0; offset < SIZE; offset += ByteLanes.COUNT) {
      flat = append(flat, timeline.eightTiltCodes(first + offset), FLAT_BIT);
    }
    return Long.reverse(~flat);
  }

  /**
   * Returns the tilted events whose next tilt is on the other axis, and the block's last tilted
   * event.
   */
  static long lastOnAxis(Timeline timeline, int first) {
    // These masks have the first event in their highest bit, so that an addition carries from later
    // events to earlier events.
    long flat = 0;
    long horizontal = 0;
    for (int offset = 0; offset < SIZE; offset += ByteLanes.COUNT) {
      long codes = timeline.eightTiltCodes(first + offset);
      flat = append(flat, codes, FLAT_BIT);
      horizontal = append(horizontal, codes, HORIZONTAL_BIT);
    }
    long vertical = ~(horizontal | flat);
    long overruled = followedOnSameAxis(horizontal, flat) | followedOnSameAxis(vertical, flat);
    return Long.reverse(~(flat | overruled));
  }

  /** Shifts one bit of each of eight codes into the low end of a mask. */
  private static long append(long mask, long eightCodes, int codeBit) {
    return mask << ByteLanes.COUNT | ByteLanes.pack(eightCodes, codeBit);
  }

  /**
   * Returns the events on an axis whose next tilt is on the same axis. The shift makes each event
   * mark the event before it, and the addition carries that mark across flat events.
   */
  private static long followedOnSameAxis(long axis, long flat) {
    return ((axis << 1) + flat) & axis;
  }
}
