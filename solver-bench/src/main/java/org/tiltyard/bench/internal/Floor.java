package org.tiltyard.bench.internal;

import java.util.Arrays;
import java.util.function.Supplier;
import org.tiltyard.model.SeededRandom;

/**
 * One cached load for each of 10^4 events, each waiting for the one before. That is what a solver
 * with a single look-up for an event costs at best, so it makes machines comparable.
 */
final class Floor implements Supplier<Object> {
  private static final int LOADS = 10_000;

  private final int[] successor = new int[4096];
  private int position;

  /** Links all the entries in one random cycle, by Sattolo's shuffle. */
  Floor() {
    SeededRandom random = new SeededRandom(1);
    Arrays.setAll(successor, index -> index);
    for (int last = successor.length - 1; last > 0; last--) {
      int other = random.nextInt(last);
      int swapped = successor[last];
      successor[last] = successor[other];
      successor[other] = swapped;
    }
  }

  @Override
  public Object get() {
    int at = position;
    for (int load = 0; load < LOADS; load++) {
      at = successor[at];
    }
    position = at;
    return this;
  }
}
