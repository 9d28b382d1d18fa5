package org.tiltyard.compare.internal.results;

import com.google.common.primitives.Doubles;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.RealVector;
import org.hipparchus.linear.SingularValueDecomposition;

/**
 * The sum of some terms, each times a factor, that comes nearest to the points by weighted least
 * squares.
 */
record CurveFit(List<GrowthClass> terms, List<Double> factors) {
  /**
   * Fits the terms to the points. {@code noise} gives the expected error at each point; only the
   * ratios between those errors matter.
   */
  static CurveFit of(
      List<Growth.Point> points, List<GrowthClass> terms, ToDoubleFunction<Growth.Point> noise) {

    double[][] rows =
        points.stream()
            .map(
                point ->
                    terms.stream()
                        .mapToDouble(term -> term.at(point.size()) / noise.applyAsDouble(point))
                        .toArray())
            .toArray(double[][]::new);
    // The terms differ by many powers of ten, so each column is brought to length 1.
    Array2DRowRealMatrix matrix = new Array2DRowRealMatrix(rows);
    double[] lengths =
        IntStream.range(0, terms.size())
            .mapToDouble(term -> matrix.getColumnVector(term).getNorm())
            .toArray();
    IntStream.range(0, terms.size())
        .forEach(
            term ->
                matrix.setColumnVector(
                    term, matrix.getColumnVector(term).mapDivide(lengths[term])));
    RealVector costs =
        new ArrayRealVector(
            points.stream()
                .mapToDouble(point -> point.cost() / noise.applyAsDouble(point))
                .toArray());
    RealVector factors =
        new SingularValueDecomposition(matrix)
            .getSolver()
            .solve(costs)
            .ebeDivide(new ArrayRealVector(lengths));
    return new CurveFit(terms, Doubles.asList(factors.toArray()));
  }

  double at(double size) {
    return IntStream.range(0, terms.size())
        .mapToDouble(term -> factors.get(term) * terms.get(term).at(size))
        .sum();
  }

  /** Returns the last term alone, which is the one that grows fastest. */
  double leadingAt(double size) {
    return factors.get(terms.size() - 1) * terms.get(terms.size() - 1).at(size);
  }
}
