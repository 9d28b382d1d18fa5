package org.tiltyard.jump.internal.tilt;

import org.tiltyard.jump.internal.runs.ByteLanes;
import org.tiltyard.model.Timeline;

/**
 * Sorts 64 events at once, into bit masks in which bit {@code i} is event {@code first + i}.
 *
 * <p>A long roll to the left ends at the same cell wherever along the corridor it began. So among
 * successive events on one axis only the last matters, if it is held long enough. Of random events
 * a fifth are flat, and half the others are followed by one on their own axis: 60% need no look-up.
 */
final class EventBlocks {
  static final int SIZE = Long.SIZE;

  // Where these two facts are in Tilt.code().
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

  /** Returns the tilted events after which the block goes on along the other axis, or ends. */
  static long lastOnAxis(Timeline timeline, int first) {
    // These masks have the first event in their highest bit, so that carries run back in time.
    long flat = 0;
    long horizontal = 0;
    for (int offset = 0; offset < SIZE; offset += ByteLanes.COUNT) {
      long codes = timeline.eightTiltCodes(first + offset);
      flat = append(flat, codes, FLAT_BIT);
      horizontal = append(horizontal, codes, HORIZONTAL_BIT);
    }
    long vertical = ~(horizontal | flat);
    long overruled = followedByItsLike(horizontal, flat) | followedByItsLike(vertical, flat);
    return Long.reverse(~(flat | overruled));
  }

  /** Shifts one bit of each of eight codes into the low end of a mask. */
  private static long append(long mask, long eightCodes, int codeBit) {
    return mask << ByteLanes.COUNT | ByteLanes.pack(eightCodes, codeBit);
  }

  /** Each event marks the one before it. The addition carries that mark across flat events. */
  private static long followedByItsLike(long axis, long flat) {
    return ((axis << 1) + flat) & axis;
  }
}
