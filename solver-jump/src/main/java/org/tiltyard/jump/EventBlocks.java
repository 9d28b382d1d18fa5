package org.tiltyard.jump;

import org.tiltyard.model.Limits;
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
    return Long.reverse(~having(FLAT_BIT, timeline, first));
  }

  /** Does the same for a block that ends early, before the event {@code end}. */
  static long tiltedBefore(int end, Timeline timeline, int first) {
    long mask = 0;
    for (int event = end - 1; event >= first; event--) {
      mask = mask << 1 | ((~timeline.tiltCode(event) >> FLAT_BIT) & 1);
    }
    return mask;
  }

  /** Returns the tilted events after which the block goes on along the other axis, or ends. */
  static long lastOnAxis(Timeline timeline, int first) {
    long flat = having(FLAT_BIT, timeline, first);
    long horizontal = having(HORIZONTAL_BIT, timeline, first);
    long vertical = ~(horizontal | flat);
    long overruled = followedByItsLike(horizontal, flat) | followedByItsLike(vertical, flat);
    return Long.reverse(~(flat | overruled));
  }

  /** Returns for how many seconds an event holds. It must not be the timeline's last. */
  static long gapAfter(Timeline timeline, int event) {
    return timeline.time(event + 1) - timeline.time(event);
  }

  /** Returns the same, but no more than any ball could roll, so that it fits in an int. */
  static int mostSteps(Timeline timeline, int event) {
    // The JIT promises a minimum without a branch only for int, so this one uses a sign mask.
    long excess = gapAfter(timeline, event) - Limits.MAX_SIDE;
    return (int) (Limits.MAX_SIDE + (excess & (excess >> 63)));
  }

  /** This mask has the first event in its highest bit, so that carries run back in time. */
  private static long having(int codeBit, Timeline timeline, int first) {
    long mask = 0;
    for (int offset = 0; offset < SIZE; offset += Lanes.COUNT) {
      long codes = timeline.eightTiltCodes(first + offset);
      mask = mask << Lanes.COUNT | Lanes.pack(Lanes.select(codes, codeBit));
    }
    return mask;
  }

  /** Each event marks the one before it. The addition carries that mark across flat events. */
  private static long followedByItsLike(long axis, long flat) {
    return ((axis << 1) + flat) & axis;
  }
}
