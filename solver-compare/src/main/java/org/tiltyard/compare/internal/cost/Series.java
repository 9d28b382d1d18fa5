package org.tiltyard.compare.internal.cost;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One total, such as a time, at rising sizes. It has a slope, but never a formula. */
public final class Series {
  private static final Pattern POWER = Pattern.compile("O\\(n(?:\\^(\\d+(?:\\.\\d+)?))?");

  /** A slope that is this far below a formula's power does not show that power. */
  private static final double HIDDEN = 0.35;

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

  /** Returns whether this total rises clearly more slowly than that formula of the same size. */
  public boolean hides(Formula formula) {
    Matcher power = POWER.matcher(formula.growthClass());
    return power.find()
        && slope() + HIDDEN < Double.parseDouble(Objects.requireNonNullElse(power.group(1), "1"));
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
