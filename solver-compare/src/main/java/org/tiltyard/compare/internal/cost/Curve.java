package org.tiltyard.compare.internal.cost;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.stat.regression.SimpleRegression;

/**
 * How one figure grows along one size. Each order is fitted to the smaller sizes, with one lower
 * term, and is judged by how well it predicts the largest sizes too.
 *
 * <p>A fit needs four sizes over a factor of about eight, and leaves out the largest one or two.
 *
 * @param order none unless one order predicts well, and no other explanation is clearly better
 * @param error by what share the best order missed
 * @param exponent the power that was measured, which need not be any order's
 */
record Curve(Optional<Order> order, double error, double exponent) {
  /** A size, and the figure at that size. */
  record Point(double size, double value) {}

  /** One order's fit. The shortfall is by what share it was too low at the largest size. */
  private record Fit(Order order, double error, double shortfall) {}

  static final int MIN_POINTS = 4;
  private static final int MAX_POINTS = 6;
  private static final double MIN_RANGE = 7.5;

  /** Below this size the edges of a maze bend a count enough to imitate a logarithm. */
  private static final double TINY = 8;

  private static final double ERROR_FROM_TINY = 0.1;

  /** A power between the orders is quoted only if it predicts this well. */
  private static final double FREE_ERROR = 0.03;

  /** A less simple order is taken only if its error is this many times smaller. */
  private static final double CLEARLY_BETTER = 3;

  /** A logarithm or a half power must predict this many times better than any odd power. */
  private static final double RIVAL_FACTOR = 1.5;

  /** An error below this is rounding, and no order can improve on it. */
  private static final double EXACT = 0.003;

  /** Whole powers come first, since they are the simpler explanations. */
  private static final List<Order> ORDERS =
      IntStream.rangeClosed(0, 12)
          .boxed()
          .flatMap(
              halves ->
                  IntStream.rangeClosed(0, halves % 2 == 0 ? 2 : 0)
                      .mapToObj(logs -> new Order(halves / 2.0, logs)))
          .filter(order -> !order.equals(Order.CONSTANT))
          .sorted(Comparator.comparing(order -> !order.isWholePower()))
          .toList();

  /** Takes the points by rising size. */
  static Curve through(List<Point> all, Precision precision) {
    List<Point> points = all.subList(Math.max(0, all.size() - MAX_POINTS), all.size());
    if (!isWideEnough(points)) {
      return new Curve(Optional.empty(), 1, slopeOf(points));
    }
    Optional<Order> exact = ORDERS.stream().filter(order -> isExactly(order, points)).findFirst();
    if (exact.isPresent()) {
      return new Curve(exact, 0, exact.get().power());
    }
    Curve whole = throughAll(points, precision);
    // The smallest sizes may be special cases. Fewer points prove less, so they must fit closely.
    for (List<Point> larger = points.subList(1, points.size());
        whole.order.isEmpty() && isWideEnough(larger);
        larger = larger.subList(1, larger.size())) {
      Curve curve = throughAll(larger, precision);
      if (curve.order.isPresent() && curve.error <= precision.error() / 10) {
        return curve;
      }
    }
    return whole;
  }

  /** A rise that follows an order exactly is no noise, however small it is beside a constant. */
  private static boolean isExactly(Order order, List<Point> points) {
    Point first = points.get(0);
    DoubleSummaryStatistics slopes =
        points.stream()
            .skip(1)
            .mapToDouble(
                point ->
                    (point.value - first.value) / (order.at(point.size) - order.at(first.size)))
            .summaryStatistics();
    return slopes.getMin() > 0 && slopes.getMax() <= (1 + 1e-9) * slopes.getMin();
  }

  private static Curve throughAll(List<Point> points, Precision precision) {
    List<Point> fitted = points.subList(0, Math.max(MIN_POINTS - 1, points.size() - 2));
    double highest = fitted.stream().mapToDouble(Point::value).max().orElseThrow();
    double rise = points.stream().mapToDouble(Point::value).max().orElseThrow() - highest;
    Fit chosen = null;
    if (rise <= precision.noise() + precision.shortfall() * highest) {
      double error = Math.max(0, rise - precision.noise()) / Math.max(1, highest);
      chosen = new Fit(Order.CONSTANT, error, error);
    }
    double leastError = 1;
    for (Order order : ORDERS) {
      Fit fit = fit(order, fitted, points, precision);
      leastError = Math.min(leastError, fit.error);
      boolean predicts =
          (order.isWholePower()
                  ? fit.error <= precision.error()
                  : fit.error + precision.noise() / 4 / (highest + rise) <= precision.strictError())
              && fit.shortfall <= precision.shortfall()
              && (points.get(0).size >= TINY
                  || (order.isWholePower() && fit.error <= ERROR_FROM_TINY));
      if (predicts && (chosen == null || isClearlyBetter(fit, chosen))) {
        chosen = fit;
      }
    }
    if (chosen != null && hasRival(chosen, fitted, points, precision)) {
      chosen = null;
    }
    if (chosen != null && chosen.error <= EXACT) {
      return new Curve(Optional.of(chosen.order), chosen.error, chosen.order.power());
    }
    Fit free = bestPower(fitted, points, precision);
    // A power between the orders, such as n^1.2, passes for n log n unless it is tried itself.
    if (chosen == null
        || (free.error <= EXACT
            && isClearlyBetter(free, chosen)
            && Math.abs(free.order.power() - chosen.order.power()) > 0.06)) {
      return new Curve(
          Optional.empty(),
          leastError,
          free.error <= FREE_ERROR ? free.order.power() : slopeOf(points));
    }
    return new Curve(Optional.of(chosen.order), chosen.error, chosen.order.power());
  }

  /** Over any range that can be counted, n^1.2 less some n looks much like n log^2 n. */
  private static boolean hasRival(
      Fit fit, List<Point> fitted, List<Point> points, Precision precision) {
    Order lower = new Order(Math.floor(fit.order.power()), 0);
    return !fit.order.isWholePower()
        && fit.error > EXACT / 10
        && DoubleStream.of(0.15, 0.2, 0.25, 1 / 3.0, 2 / 3.0, 0.75)
            .mapToObj(
                part -> fit(new Order(lower.power() + part, 0), lower, fitted, points, precision))
            .anyMatch(rival -> rival.error < RIVAL_FACTOR * fit.error);
  }

  static boolean isWideEnough(List<Point> points) {
    return points.size() >= MIN_POINTS
        && points.get(points.size() - 1).size >= MIN_RANGE * points.get(0).size;
  }

  private static boolean isClearlyBetter(Fit fit, Fit other) {
    return other.error > EXACT && CLEARLY_BETTER * fit.error < other.error;
  }

  private static Fit bestPower(List<Point> fitted, List<Point> points, Precision precision) {
    return IntStream.rangeClosed(2, 120)
        .mapToObj(
            twentieths ->
                fit(new Order(twentieths / 20.0, 0), Order.CONSTANT, fitted, points, precision))
        .min(Comparator.comparingDouble(Fit::error))
        .orElseThrow();
  }

  /** Tries each lower term that usually comes with the order, as n does with n^2 or n log n. */
  private static Fit fit(Order order, List<Point> fitted, List<Point> points, Precision precision) {
    return Stream.of(
            Order.CONSTANT,
            new Order(Math.max(0, order.power() - 1), 0),
            new Order(order.power(), order.logs() - 1))
        .filter(lower -> lower.logs() >= 0)
        .map(lower -> fit(order, lower, fitted, points, precision))
        .min(Comparator.comparingDouble(Fit::error))
        .orElseThrow();
  }

  /** Solves for the two coefficients by least squares on the relative errors. */
  private static Fit fit(
      Order order, Order lower, List<Point> fitted, List<Point> points, Precision precision) {
    SimpleRegression line = new SimpleRegression();
    fitted.forEach(
        point ->
            line.addData(
                lower.at(point.size) / order.at(point.size), point.value / order.at(point.size)));
    double error = 0;
    double shortfall = 0;
    double leadingShare = 0;
    for (Point point : points) {
      double leading = line.getIntercept() * order.at(point.size);
      double miss = point.value - leading - line.getSlope() * lower.at(point.size);
      shortfall =
          Math.signum(miss)
              * Math.max(0, Math.abs(miss) - precision.noise() / 4)
              / Math.max(point.value, precision.noise());
      error = Math.max(error, Math.abs(shortfall));
      leadingShare = leading / point.value;
    }
    // A leading term that is slight, or that the lower term mostly cancels, fits any noise.
    return new Fit(
        order,
        leadingShare >= precision.leadingShare() && leadingShare <= 2 ? error : 1,
        shortfall);
  }

  /** Returns the slope on log-log axes over the last three points, or 0 if they are too few. */
  static double slopeOf(List<Point> points) {
    SimpleRegression line = new SimpleRegression();
    points.stream()
        .skip(Math.max(0, points.size() - 3))
        .filter(point -> point.value > 0)
        .forEach(point -> line.addData(Math.log(point.size), Math.log(point.value)));
    return line.getN() < 2 ? 0 : Math.max(0, line.getSlope());
  }
}
