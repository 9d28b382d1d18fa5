package org.tiltyard.web.internal.playground;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/**
 * Lets a few threads work at a time and a few more wait. The rest are turned away, so none ties up
 * the server.
 */
public final class ConcurrencyLimit {
  private static final int MAX_WAITING = 16;
  private static final int WAIT_SECONDS = 12;

  private final int workers;
  private final Semaphore places;

  public ConcurrencyLimit(int workers) {
    this.workers = workers;
    places = new Semaphore(workers, true);
  }

  public <T> T run(Supplier<T> work) {
    return run(1, work);
  }

  /** Takes that many places, or all if there are fewer. */
  <T> T run(int wanted, Supplier<T> work) {
    int taken = Math.min(wanted, workers);
    if (places.getQueueLength() >= MAX_WAITING
        || !Uninterruptibles.tryAcquireUninterruptibly(
            places, taken, Duration.ofSeconds(WAIT_SECONDS))) {
      throw new FormError(503, "the server is busy with other requests; try again in a moment");
    }
    try {
      return work.get();
    } finally {
      places.release(taken);
    }
  }
}
