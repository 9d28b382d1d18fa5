package org.tiltyard.bench.internal.results;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.math.DoubleMath;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.hipparchus.stat.StatUtils;
import org.hipparchus.stat.regression.OLSMultipleLinearRegression;
import org.hipparchus.stat.regression.SimpleRegression;

/**
 * How time grows along a sweep.
 *
 * @param slope on log-log axes, over the larger sizes, where fixed costs matter least
 * @param classes the best fitting one, then any that the data cannot tell from it
 * @param misfit the best class's typical relative error
 */
public record Growth(double slope, List<String> classes, double misfit) {
  public static final int MIN_POINTS = 3;

  /** Timing noise of about this much is usual, so no fit counts as better than this. */
  private static final double NOISE = 0.1;

  private static final double POOR = 0.25;

  private static final ImmutableMap<String, DoubleUnaryOperator> CLASSES =
      ImmutableMap.of(
          "log n",
          Math::log,
          "n^0.5",
          Math::sqrt,
          "n",
          n -> n,
          "n log n",
          n -> n * Math.log(n),
          "n^2",
          n -> n * n,
          "n^3",
          n -> n * n * n,
          "n^4",
          n -> Math.pow(n, 4),
          "n^5",
          n -> Math.pow(n, 5));

  public record Point(double size, double time) {}

  /** Takes at least {@link #MIN_POINTS}, by rising size. */
  public static Growth fit(List<Point> points) {
    SimpleRegression line = new SimpleRegression();
    points.stream()
        .skip(Math.min(points.size() / 2, points.size() - MIN_POINTS))
        .forEach(point -> line.addData(Math.log(point.size()), Math.log(point.time())));
    Growth growth = classify(points, line.getSlope());
    // A class is about large sizes, so small ones that spoil every fit are left out.
    for (int first = 1; growth.misfit() > POOR && first + MIN_POINTS <= points.size(); first++) {
      growth = classify(points.subList(first, points.size()), line.getSlope());
    }
    return growth;
  }

  private static Growth classify(List<Point> points, double slope) {
    Map<String, Double> misfits = new LinkedHashMap<>();
    double level = Estimate.of(Lists.transform(points, Point::time)).value();
    misfits.put("1", misfit(points, size -> level, 1));
    double largest = points.get(points.size() - 1).size();
    CLASSES.forEach(
        (name, shape) -> {
          // With a large enough fixed cost any steep class fits a few points, so it must also be
          // near their slope.
          if (DoubleMath.log2(shape.applyAsDouble(2 * largest) / shape.applyAsDouble(largest))
              < slope + 0.8) {
            misfitOf(points, shape).ifPresent(found -> misfits.put(name, found));
          }
        });
    double best = Collections.min(misfits.values());
    List<String> classes =
        misfits.entrySet().stream()
            .filter(fit -> fit.getValue() <= Math.max(1.5 * best, best + NOISE))
            .sorted(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey)
            .toList();
    return new Growth(slope, classes, Math.expm1(best));
  }

  /**
   * Fits {@code a + b * shape(n)} by least relative squares. It is no fit unless the second term
   * takes over.
   */
  private static OptionalDouble misfitOf(List<Point> points, DoubleUnaryOperator shape) {
    // Dividing by the time turns the fit into a / time + b * shape(n) / time = 1.
    double[][] terms =
        points.stream()
            .map(at -> new double[] {1 / at.time(), shape.applyAsDouble(at.size()) / at.time()})
            .toArray(double[][]::new);
    OLSMultipleLinearRegression both = new OLSMultipleLinearRegression();
    both.setNoIntercept(true);
    both.newSampleData(points.stream().mapToDouble(point -> 1).toArray(), terms);
    // A fixed cost cannot be negative. Where it would be, the factor is fitted alone.
    double fixed = Math.max(0, both.estimateRegressionParameters()[0]);
    SimpleRegression rest = new SimpleRegression(false);
    Stream.of(terms).forEach(term -> rest.addData(term[1], 1 - fixed * term[0]));
    double factor = rest.getSlope();
    DoubleUnaryOperator model = size -> fixed + factor * shape.applyAsDouble(size);
    boolean grows =
        model.applyAsDouble(points.get(points.size() - 1).size())
            >= 2 * model.applyAsDouble(points.get(0).size());
    return factor > 0 && grows
        ? OptionalDouble.of(misfit(points, model, 2))
        : OptionalDouble.empty();
  }

  private static double misfit(List<Point> points, DoubleUnaryOperator model, int parameters) {
    double[] errors =
        points.stream()
            .mapToDouble(point -> Math.log(point.time() / model.applyAsDouble(point.size())))
            .toArray();
    return Math.sqrt(StatUtils.sumSq(errors) / (points.size() - parameters));
  }

  /** Returns by how much the time grows when the size doubles. */
  public double doublingRatio() {
    return Math.pow(2, slope);
  }

  /** Extends the last two points to a larger size. From one point it assumes proportion. */
  public static double predict(List<Point> points, double size) {
    Point last = points.get(points.size() - 1);
    Point before = points.get(Math.max(0, points.size() - 2));
    double slope =
        points.size() == 1
            ? 1
            : Math.log(last.time() / before.time()) / Math.log(last.size() / before.size());
    return last.time() * Math.pow(size / last.size(), Math.max(0, slope));
  }
}
