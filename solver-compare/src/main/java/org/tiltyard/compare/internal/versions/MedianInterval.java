package org.tiltyard.compare.internal.versions;

import com.google.common.math.Quantiles;
import java.util.List;
import org.hipparchus.distribution.discrete.BinomialDistribution;

/**
 * The median of some samples, with a confidence sequence: in 95% of all runs, the interval holds
 * the true median after every sample. So a run may stop whenever it likes the interval.
 *
 * <p>The ends are samples themselves, as in the sign test. That assumes nothing about the shape of
 * the noise, since any independent sample is as likely to lie above the median as below.
 */
record MedianInterval(double low, double median, double high) {
  /** Five samples all lie on one side of the median in one run of 16, which is more than 5%. */
  static final int MIN_SAMPLES = 6;

  static MedianInterval of(List<Double> samples) {
    List<Double> sorted = samples.stream().sorted().toList();
    BinomialDistribution below = new BinomialDistribution(sorted.size(), 0.5);
    int rank = 0;
    while (2 * below.cumulativeProbability(rank) <= errorAllowed(rank + 1)) {
      rank++;
    }
    return new MedianInterval(
        rank == 0 ? 0 : sorted.get(rank - 1),
        Quantiles.median().compute(sorted),
        rank == 0 ? Double.POSITIVE_INFINITY : sorted.get(sorted.size() - rank));
  }

  /**
   * These errors add up to 5% over all ranks. Each is spent once, when its rank is first used,
   * because more samples only move the ends of that rank outwards.
   */
  private static double errorAllowed(int rank) {
    return 0.2 / rank / (rank + 1) / (rank + 2);
  }
}
