package org.tiltyard.bench.internal;

/**
 * How long to measure.
 *
 * @param forks fresh JVMs for each figure; the JIT compiles a little differently in each
 * @param singleShots timed calls of a solver too slow for timed loops
 * @param isQuick whether to leave out cases that take long and tell little more
 */
public record Effort(
    int forks, int warmups, int iterations, int iterationMillis, int singleShots, boolean isQuick) {
  public static final Effort QUICK = new Effort(1, 12, 10, 30, 2, true);
  public static final Effort FULL = new Effort(3, 10, 10, 100, 8, false);
}
