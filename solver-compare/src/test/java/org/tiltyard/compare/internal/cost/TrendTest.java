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
    return Trend.ofRegular(series(from, cost), Precision.OPERATIONS);
  }

  private static Series series(double from, DoubleUnaryOperator cost) {
    Series series = new Series();
    for (double size = from; size <= 8 * from; size *= 2) {
      series.add(size, Math.rint(cost.applyAsDouble(size)));
    }
    return series;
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

  /** The first two are a flood's comparisons in a list, and the third is a queue's shifts. */
  @ParameterizedTest
  @CsvSource({
    "4, 5, 1161, 18676, 306756, 5003116",
    "4, 10, 565, 7981, 128765, 2111645",
    "3, 5, 28, 425, 3744, 31605"
  })
  void aQuotientThatSettlesSlowlyIsNoLogarithm(
      int power, double from, double first, double second, double third, double fourth) {
    Map<Double, Double> counts =
        Map.of(from, first, 2 * from, second, 4 * from, third, 8 * from, fourth);
    assertThat(trend(from, counts::get))
        .isIn(new Trend(new Order(power, 0), true), new Trend(new Order(power, 1), false));
  }

  @Test
  void aHigherPowerThatComesThroughAtTheLargestSizeIsNotPassedOver() {
    // These are the operations of a line that asks a hash set and copies a path, which is S^4.
    Map<Double, Double> counts =
        Map.of(10.0, 19432.0, 20.0, 94593.0, 40.0, 581934.0, 80.0, 5402523.0);
    assertThat(trend(10, counts::get).order()).isGreaterThan(new Order(3, 0));
  }

  @Test
  void aDiagonalTellsAnUnevenTreeFromASmallProduct() {
    Map<Double, Double> depths = Map.of(16.0, 347.0, 32.0, 374.0, 64.0, 401.0, 128.0, 455.0);
    assertThat(
            Trend.ofDiagonal(series(16, size -> size * depths.get(size)), Precision.OPERATIONS)
                .order())
        .isEqualTo(new Order(1, 1));
    for (double large = 0; large <= 1000; large += 10) {
      double lower = large;
      assertThat(
              Trend.ofDiagonal(series(16, size -> size * (lower + size)), Precision.OPERATIONS)
                  .order()
                  .power())
          .isEqualTo(2);
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {40, 160, 640, 1280})
  void aSquaredLogarithmIsNotTakenForASingleOne(double from) {
    assertThat(trend(from, size -> 20 * size * Math.pow(Math.log(size), 2)).isReached()).isFalse();
  }

  @Test
  void aListThatGrowsInStepsStaysWithinItsPower() {
    Map<Double, Double> counts =
        Map.of(640.0, 29863.0, 1280.0, 60107.0, 2560.0, 114725.0, 5120.0, 232057.0);
    assertThat(trend(640, counts::get).order()).isEqualTo(new Order(1, 0));
  }

  @Test
  void onlyASizeThatGrowsAloneGetsAnExponent() {
    Series square = series(8, size -> size * size);

    assertThat(Stride.SIDE_ALONE.describeGrowth(square)).isEqualTo("it grows as about S^2.0");
    assertThat(Stride.BOTH.describeGrowth(square))
        .isEqualTo("each step (T x4, E x2, S x2) multiplies it by about 4.0");
  }

  @Test
  void aJumpAtTheLargestSizeIsNotReached() {
    assertThat(trend(400, size -> size < 3200 ? 9 * size : 27 * size).isReached()).isFalse();
  }
}
