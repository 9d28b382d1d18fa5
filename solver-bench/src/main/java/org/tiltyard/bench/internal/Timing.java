package org.tiltyard.bench.internal;

import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;

/**
 * One figure from JMH.
 *
 * @param micros the mean time of a call
 * @param error half the width of its 99.9% confidence interval, or NaN for too few samples
 * @param bytes allocated in a call
 */
record Timing(double micros, double error, double medianMicros, double bytes, boolean singleShot) {
  static Timing of(RunResult result) {
    Result<?> allocation = result.getSecondaryResults().get("gc.alloc.rate.norm");
    return new Timing(
        result.getPrimaryResult().getScore(),
        result.getPrimaryResult().getScoreError(),
        result.getPrimaryResult().getStatistics().getPercentile(50),
        allocation == null ? Double.NaN : allocation.getScore(),
        result.getParams().getMode() == Mode.SingleShotTime);
  }
}
