package org.tiltyard.compare.internal.results;

import java.util.List;
import java.util.Optional;
import org.hipparchus.stat.regression.SimpleRegression;

/**
 * How a cost grows along a sweep.
 *
 * @param slope on log-log axes, over the larger sizes, where fixed costs matter least
 * @param growthClass empty unless the points fit one class clearly better than the others
 */
public record Growth(double slope, Optional<GrowthClass> growthClass) {
  /** A size, and the operations or the time that it took. */
  public record Point(double size, double cost) {}

  /** Takes at least two points, by rising size. */
  public static Growth ofCounts(List<Point> points) {
    return new Growth(slopeOf(points), CountClassifier.classify(points));
  }

  /** Takes at least two points, by rising size. */
  public static Growth ofTimes(List<Point> points) {
    return new Growth(slopeOf(points), TimeClassifier.classify(points));
  }

  private static double slopeOf(List<Point> points) {
    SimpleRegression line = new SimpleRegression();
    points.stream()
        .skip(Math.max(0, Math.min(points.size() / 2, points.size() - 3)))
        .forEach(point -> line.addData(Math.log(point.size()), Math.log(point.cost())));
    return line.getSlope();
  }

  /** Returns by how much the cost grows when the size doubles. */
  public double doublingRatio() {
    return Math.pow(2, slope);
  }

  /**
   * Extrapolates the cost at a larger size from the last two points. Given only one point, it
   * assumes that the cost is proportional to the size.
   */
  public static double predict(List<Point> points, double size) {
    Point last = points.get(points.size() - 1);
    Point before = points.get(Math.max(0, points.size() - 2));
    double slope =
        points.size() == 1
            ? 1
            : Math.log(last.cost() / before.cost()) / Math.log(last.size() / before.size());
    return last.cost() * Math.pow(size / last.size(), Math.max(0, slope));
  }
}
