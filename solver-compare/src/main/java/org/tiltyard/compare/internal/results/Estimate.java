package org.tiltyard.compare.internal.results;

import java.util.List;
import org.hipparchus.distribution.continuous.TDistribution;
import org.hipparchus.stat.StatUtils;

/**
 * A positive quantity with its uncertainty. It is kept as a logarithm, because noise scales a time
 * by a factor, and because a ratio is then a difference.
 *
 * @param variance of the mean of the logarithms, or NaN if there was one sample
 */
public record Estimate(double logMean, double variance, double freedom) {
  /** Figures without an interval must differ by this factor to be called different. */
  public static final double PLAIN_DIFFERENCE = 2;

  public static Estimate of(List<Double> samples) {
    double[] logs =
        samples.stream()
            .mapToDouble(sample -> Math.log(Math.max(sample, Double.MIN_NORMAL)))
            .toArray();
    return new Estimate(
        StatUtils.mean(logs),
        logs.length > 1 ? StatUtils.variance(logs) / logs.length : Double.NaN,
        logs.length - 1);
  }

  /**
   * Treats each process as one sample, so one process gives no interval. Its iterations are not
   * independent, because they run the same compiled code.
   */
  public static Estimate ofRuns(List<List<Double>> runs) {
    return of(runs.stream().map(run -> of(run).value()).toList());
  }

  /** Returns the geometric mean of independent estimates. */
  public static Estimate average(List<Estimate> parts) {
    Estimate product = parts.stream().reduce((one, other) -> one.combine(other, 1)).orElseThrow();
    return new Estimate(
        product.logMean / parts.size(),
        product.variance / parts.size() / parts.size(),
        product.freedom);
  }

  public Estimate dividedBy(Estimate other) {
    return combine(other, -1);
  }

  /**
   * Multiplies (sign 1) or divides (sign -1) two estimates. The degrees of freedom come from the
   * Welch-Satterthwaite equation.
   */
  private Estimate combine(Estimate other, int sign) {
    double sum = variance + other.variance;
    double welch =
        sum
            * sum
            / (variance * variance / freedom + other.variance * other.variance / other.freedom);
    return new Estimate(logMean + sign * other.logMean, sum, sum > 0 ? welch : 1);
  }

  public double value() {
    return Math.exp(logMean);
  }

  /** Returns the factor by which the 95% confidence interval reaches up and down, or NaN. */
  public double spread() {
    return spreadAmong(1);
  }

  /** Does the same for one of several intervals, which all hold together with 95% confidence. */
  public double spreadAmong(int intervals) {
    return Math.exp(halfWidth(variance, freedom, intervals));
  }

  /** Returns half the width of a mean's interval, as one of several that share the 5% of error. */
  public static double halfWidth(double variance, double freedom, int intervals) {
    return Double.isNaN(variance) || !(freedom > 0)
        ? Double.NaN
        : new TDistribution(freedom).inverseCumulativeProbability(1 - 0.025 / intervals)
            * Math.sqrt(variance);
  }

  /**
   * Returns whether this ratio's confidence interval excludes 1 or, without one, it is far from 1.
   */
  public boolean differsFromOne() {
    return Math.abs(logMean) > Math.log(Double.isNaN(spread()) ? PLAIN_DIFFERENCE : spread());
  }
}
