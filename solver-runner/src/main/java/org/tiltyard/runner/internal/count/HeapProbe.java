package org.tiltyard.runner.internal.count;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;

/**
 * Finds a call's peak of live memory by collecting the garbage at some moments of the call. An
 * earlier call gave the totals, so those moments can be spread evenly over its allocation and its
 * work.
 */
final class HeapProbe implements Counter.Probe {
  private static final int LOOKS = 256;
  private static final int SAMPLES_BY_BYTES = 4;
  private static final int SAMPLES_BY_WORK = 2;

  /** Less than this cannot be told from what the JVM allocates for itself. */
  private static final int NEGLIGIBLE_BYTES = 256;

  private static final com.sun.management.ThreadMXBean THREADS =
      (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();

  /**
   * A full collection leaves all that lives in the old generation, which alone takes a threshold.
   */
  private static final MemoryPoolMXBean OLD_GENERATION =
      ManagementFactory.getMemoryPoolMXBeans().stream()
          .filter(pool -> pool.getType() == MemoryType.HEAP && pool.isUsageThresholdSupported())
          .findAny()
          .orElseThrow();

  private final long allOperations;
  private final long allBytes;
  private final long before;
  private long operationsAtSample;
  private long bytesAtSample;
  private long peak;

  /** With totals of 0 it only tells what is allocated. */
  HeapProbe(long allOperations, long allBytes) {
    this.allOperations = allOperations;
    this.allBytes = allBytes;
    before = allBytes > NEGLIGIBLE_BYTES ? Math.min(liveBytes(), liveBytes()) : 0;
  }

  private static long liveBytes() {
    System.gc();
    return OLD_GENERATION.getUsage().getUsed();
  }

  @Override
  public long allocatedBytes() {
    return THREADS.getCurrentThreadAllocatedBytes();
  }

  @Override
  public long look(long operations, long bytes) {
    if (allBytes <= NEGLIGIBLE_BYTES) {
      return Integer.MAX_VALUE;
    }
    long step = 1 + allOperations / LOOKS;
    long newBytes = bytes - bytesAtSample;
    boolean isDue =
        newBytes >= allBytes / SAMPLES_BY_BYTES
            || operations - operationsAtSample >= allOperations / SAMPLES_BY_WORK
            // Most structures are largest just before the call ends, or just after it has made the
            // last one.
            || operations + 2 * step >= allOperations
            || (bytes >= allBytes - allBytes / LOOKS
                && bytesAtSample < allBytes - allBytes / LOOKS);
    if (isDue && newBytes > NEGLIGIBLE_BYTES) {
      peak = Math.max(peak, liveBytes() - before);
      operationsAtSample = operations;
      bytesAtSample = bytes;
    }
    return step;
  }

  long peakBytes() {
    return peak;
  }
}
