package org.tiltyard.compare.internal.cost;

import com.google.common.collect.Streams;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import org.hipparchus.stat.regression.SimpleRegression;

/** One figure, such as a count or a time, at rising sizes. */
public final class Series {
  private static final double STEEPER = 0.1;

  private record Point(double size, double value) {}

  private final List<Point> points = new ArrayList<>();

  public void add(double size, double value) {
    points.add(new Point(size, value));
  }

  /** Returns the value at the largest size, or 0 if there is none. */
  public double last() {
    return points.isEmpty() ? 0 : points.get(points.size() - 1).value();
  }

  /** Returns the slope on log-log axes over the largest sizes, to that many decimals. */
  public BigDecimal slope(int decimals) {
    return BigDecimal.valueOf(slopeOfLast(3)).setScale(decimals, RoundingMode.HALF_UP);
  }

  /** Returns whether the last step is clearly steeper than the last two together. */
  public boolean isSteepening() {
    return slopeOfLast(2) > slopeOfLast(3) + STEEPER;
  }

  /** Extrapolates from the last two points. Fewer are no curve, and predict no growth. */
  public double predict(double size) {
    if (points.size() < 2 || Double.isInfinite(last())) {
      return last();
    }
    return last()
        * Math.pow(size / points.get(points.size() - 1).size(), Math.max(0, slopeOfLast(2)));
  }

  private double slopeOfLast(int count) {
    SimpleRegression line = new SimpleRegression();
    points.stream()
        .skip(Math.max(0, points.size() - count))
        .filter(point -> point.value > 0)
        .forEach(point -> line.addData(Math.log(point.size), Math.log(point.value)));
    return line.getN() < 2 ? 0 : line.getSlope();
  }

  /** Returns each value divided by the order at its size. */
  double[] ratiosTo(Order order) {
    return points.stream().mapToDouble(point -> point.value / order.at(point.size)).toArray();
  }

  /** Returns each step's rise divided by the order's rise, which no constant part can hide. */
  double[] risesTo(Order order) {
    return Streams.zip(
            points.stream(),
            points.stream().skip(1),
            (from, to) -> (to.value - from.value) / (order.at(to.size) - order.at(from.size)))
        .mapToDouble(Double::doubleValue)
        .toArray();
  }
}
