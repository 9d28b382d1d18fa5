package org.tiltyard.compare.internal.cost;

import java.util.ArrayList;
import java.util.List;

/** One total, such as a time, at rising sizes. It has a slope, but never a formula. */
public final class Series {
  private final List<Curve.Point> points = new ArrayList<>();

  public void add(double size, double value) {
    points.add(new Curve.Point(size, value));
  }

  /** Returns the value at the largest size, or 0 if there is none. */
  public double last() {
    return points.isEmpty() ? 0 : points.get(points.size() - 1).value();
  }

  /** Returns the slope on log-log axes over the largest sizes. */
  public double slope() {
    return Curve.slopeOf(points);
  }

  /** Extrapolates from the last two points. Fewer are no curve, and predict no growth. */
  public double predict(double size) {
    if (points.size() < 2 || Double.isInfinite(last())) {
      return last();
    }
    List<Curve.Point> lastTwo = points.subList(points.size() - 2, points.size());
    return last() * Math.pow(size / lastTwo.get(1).size(), Curve.slopeOf(lastTwo));
  }
}
