package org.tiltyard.runner.internal.process;

import java.time.Duration;

/**
 * What a child has used. Limits are on processor time, which a busy machine does not add to.
 *
 * <p>A solver that sleeps is ended once the wall clock passes its limit, plus 4 s, plus 40 times
 * the processor time that it used.
 *
 * @param waited how long the judge waited for it, by the wall clock
 */
public record TimeUsed(Duration processor, Duration waited) {
  public static final TimeUsed NONE = new TimeUsed(Duration.ZERO, Duration.ZERO);

  /** A child that gets one part in this many of a processor is working, on a busy machine. */
  private static final int MAX_SLOWDOWN = 40;

  private static final Duration GRACE = Duration.ofSeconds(4);

  public TimeUsed plus(TimeUsed other) {
    return new TimeUsed(processor.plus(other.processor), waited.plus(other.waited));
  }

  public TimeUsed minus(TimeUsed other) {
    return new TimeUsed(processor.minus(other.processor), waited.minus(other.waited));
  }

  public boolean exceeds(Duration limit) {
    return processor.compareTo(limit) > 0 || isStalled(limit);
  }

  /** A child that sleeps, or waits for input, would never reach a limit on processor time. */
  boolean isStalled(Duration limit) {
    return waited.compareTo(limit.plus(GRACE).plus(processor.multipliedBy(MAX_SLOWDOWN))) > 0;
  }
}
