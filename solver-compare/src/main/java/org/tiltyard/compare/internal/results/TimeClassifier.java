package org.tiltyard.compare.internal.results;

import com.google.common.collect.Lists;
import com.google.common.math.Stats;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the growth class of measured times, which is seldom possible. Caches and the JIT bend a
 * curve, so a class is named only if it fits closely and no other class fits even loosely. O(1) is
 * never named, because a large fixed cost can hide any growth.
 */
final class TimeClassifier {
  private static final int MIN_POINTS = 4;
  private static final double CLOSE = Math.log(1.25);
  private static final double LOOSE = Math.log(1.6);

  private TimeClassifier() {}

  static Optional<GrowthClass> classify(List<Growth.Point> points) {
    if (points.size() < MIN_POINTS) {
      return Optional.empty();
    }
    List<GrowthClass> possible =
        Stream.of(GrowthClass.values()).filter(each -> worstError(points, each) <= LOOSE).toList();
    return possible.stream()
        .filter(
            only ->
                possible.size() == 1
                    && only != GrowthClass.CONSTANT
                    && worstError(points, only) <= CLOSE)
        .findAny();
  }

  /**
   * Returns the logarithm of the largest factor between a point and the best a + b f(n) in which
   * neither a nor b is negative.
   */
  private static double worstError(List<Growth.Point> points, GrowthClass growthClass) {
    CurveFit both =
        CurveFit.of(points, List.of(GrowthClass.CONSTANT, growthClass), Growth.Point::cost);
    CurveFit fit =
        both.factors().get(0) >= 0 && both.factors().get(1) >= 0
            ? both
            : CurveFit.of(
                points,
                List.of(both.factors().get(1) < 0 ? GrowthClass.CONSTANT : growthClass),
                Growth.Point::cost);
    Stats errors =
        Stats.of(Lists.transform(points, point -> Math.log(point.cost() / fit.at(point.size()))));
    return (errors.max() - errors.min()) / 2;
  }
}
