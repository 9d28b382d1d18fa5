package org.tiltyard.bench.internal.jmh;

import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.tiltyard.model.SeededRandom;

/**
 * A yardstick that makes machines comparable: 10^4 cached loads, each waiting for the load before
 * it. That is the least time that a solver with one look-up for each of 10^4 events could take.
 */
@Warmup(iterations = 2, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@State(Scope.Thread)
public class FloorBenchmark extends UsualSettings {
  private static final int LOADS = 10_000;

  private final int[] successor = new int[4096];
  private int position;

  /** Links all the entries in one random cycle, by Sattolo's shuffle. */
  @Setup
  public void setUp() {
    SeededRandom random = new SeededRandom(1);
    Arrays.setAll(successor, index -> index);
    for (int last = successor.length - 1; last > 0; last--) {
      int other = random.nextInt(last);
      int swapped = successor[last];
      successor[last] = successor[other];
      successor[other] = swapped;
    }
  }

  /** Goes on from where the last call ended, so that the processor cannot overlap two calls. */
  @Benchmark
  public int dependentLoads() {
    int at = position;
    for (int load = 0; load < LOADS; load++) {
      at = successor[at];
    }
    position = at;
    return at;
  }
}
