package org.tiltyard.compare.internal.timing;

import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/**
 * How many JVMs and iterations go into one figure. Times are in milliseconds.
 *
 * <p>A headline figure comes from three forks, and a point of a sweep from one. A call of over 50
 * ms is warmed up by the check of its answers, and timed three times.
 */
public record Effort(
    int forks, int warmups, int warmupMillis, int iterations, int iterationMillis) {
  public static final Effort HEADLINE = new Effort(3, 3, 200, 6, 50);

  /** An iteration is at least one call, so a solver of unknown speed gets few of them. */
  public static final Effort QUICK_HEADLINE = new Effort(1, 2, 250, 4, 60);

  public static final Effort SWEEP = new Effort(1, 2, 200, 5, 30);
  public static final Effort QUICK_SWEEP = new Effort(1, 2, 125, 4, 25);

  private static final double LONG_CALL_MICROS = 50_000;
  private static final int ITERATIONS_OF_LONG_CALLS = 3;

  /** Long calls need no more warm-up than the ones that the set-up makes. */
  public Effort forCallsOf(double micros) {
    return micros > LONG_CALL_MICROS
        ? new Effort(forks, 0, warmupMillis, ITERATIONS_OF_LONG_CALLS, iterationMillis)
        : this;
  }

  void applyTo(ChainedOptionsBuilder options) {
    options
        .forks(forks)
        .warmupIterations(warmups)
        .warmupTime(TimeValue.milliseconds(warmupMillis))
        .measurementIterations(iterations)
        .measurementTime(TimeValue.milliseconds(iterationMillis));
  }
}
