package org.tiltyard.compare.internal.cost;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrendTest {
  private static Trend trend(double from, DoubleUnaryOperator cost) {
    Series series = new Series();
    for (double size = from; size <= 8 * from; size *= 2) {
      series.add(size, Math.rint(cost.applyAsDouble(size)));
    }
    return Trend.ofRegular(series, Precision.OPERATIONS);
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "0, 1", "0.5, 0", "1, 0", "1, 1", "1.5, 0", "2, 0", "2, 1", "3, 0"})
  void findsEachOrderOverAnyRangeAndBesideALargeConstant(double power, int logs) {
    Order order = new Order(power, logs);
    for (double from : new double[] {10, 80, 1000}) {
      assertThat(trend(from, size -> 1e4 + 1000 * order.at(size)))
          .isEqualTo(new Trend(order, true));
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {1.2, 1.25, 1.75, 2.3})
  void aPowerBetweenTheOrdersIsNotReached(double power) {
    for (double from : new double[] {80, 1000}) {
      assertThat(trend(from, size -> 50 * Math.pow(size, power)).isReached()).isFalse();
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {-30, 1, 100, 1000, 5000})
  void aLowerPowerIsNeverTakenForALogarithm(double lower) {
    Trend trend = trend(100, size -> size * size + lower * size);
    assertThat(trend.isReached() ? trend.order() : new Order(2, 0)).isEqualTo(new Order(2, 0));
    assertThat(trend.order()).isGreaterThan(new Order(1, 0));
  }

  @Test
  void aSmallCubeBesideALargeSquareIsReachedAndASmallerPowerIsNot() {
    assertThat(trend(5, size -> size * size * (size + 40)))
        .isEqualTo(new Trend(new Order(3, 0), true));
    for (double square = 0; square < 100; square++) {
      double lower = square;
      assertThat(trend(5, size -> size * size * (10 * Math.sqrt(size) + lower)))
          .isNotEqualTo(new Trend(new Order(3, 0), true));
    }
  }

  @Test
  void aQuotientThatSettlesSlowlyIsNoLogarithm() {
    // These are the comparisons of a flood that keeps its cells in a list, which are about 2 S^4.
    Map<Double, Double> counts =
        Map.of(5.0, 1161.0, 10.0, 18676.0, 20.0, 306756.0, 40.0, 5003116.0);
    assertThat(trend(5, counts::get))
        .isIn(new Trend(new Order(4, 0), true), new Trend(new Order(4, 1), false));
  }

  @Test
  void aJumpAtTheLargestSizeIsNotReached() {
    assertThat(trend(400, size -> size < 3200 ? 9 * size : 27 * size).isReached()).isFalse();
  }
}
