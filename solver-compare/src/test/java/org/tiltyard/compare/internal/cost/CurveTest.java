package org.tiltyard.compare.internal.cost;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.offset;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CurveTest {
  private static Curve curve(double from, DoubleUnaryOperator cost) {
    return Curve.through(
        DoubleStream.iterate(from, size -> 2 * size)
            .limit(6)
            .mapToObj(size -> new Curve.Point(size, Math.rint(cost.applyAsDouble(size))))
            .toList(),
        Precision.OPERATIONS);
  }

  @ParameterizedTest
  @CsvSource({"1, 0", "1, 1", "1, 2", "1.5, 0", "2, 0", "2, 1", "3, 0", "0, 1"})
  void findsEachOrderOverAnyRangeAndBesideALargeConstant(double power, int logs) {
    Order order = new Order(power, logs);
    for (double from : new double[] {10, 80, 1000}) {
      assertThat(curve(from, size -> 1e6 + 1000 * order.at(size)).order()).contains(order);
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {1.2, 1.25, 1.75, 2.3})
  void aPowerBetweenTheOrdersIsMeasuredAndNotNamed(double power) {
    for (double from : new double[] {10, 80, 1000}) {
      Curve curve = curve(from, size -> 50 * Math.pow(size, power));

      assertThat(curve.order()).isEmpty();
      assertThat(curve.exponent()).isCloseTo(power, offset(0.03));
    }
  }

  @Test
  void anOrderThatMissesTheLargestSizeIsNotStated() {
    assertThat(curve(100, size -> size < 3200 ? 9 * size : 27 * size).order()).isEmpty();
  }

  @Test
  void theEdgesOfTinyMazesAreNoLogarithm() {
    List<Curve.Point> points =
        DoubleStream.of(5, 10, 20, 40)
            .mapToObj(
                side ->
                    new Curve.Point(
                        side, Math.rint(side * side * (Math.log(side) + side % 3 / 50))))
            .toList();

    assertThat(Curve.through(points, Precision.OPERATIONS).order()).isEmpty();
  }
}
