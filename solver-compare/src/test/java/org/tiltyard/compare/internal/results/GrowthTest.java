package org.tiltyard.compare.internal.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.google.common.math.DoubleMath;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.tiltyard.model.SeededRandom;

class GrowthTest {
  private static List<Growth.Point> curve(
      DoubleUnaryOperator cost, double largest, double noise, long seed) {
    SeededRandom random = new SeededRandom(seed);
    return IntStream.rangeClosed(0, 6)
        .mapToDouble(step -> 100 * Math.pow(largest / 100, step / 6.0))
        .mapToObj(
            size ->
                new Growth.Point(
                    size,
                    cost.applyAsDouble(size) * (1 + noise * (random.nextInt(201) - 100) / 100)))
        .toList();
  }

  static Stream<Arguments> curves() {
    return Stream.of(
        arguments(GrowthClass.CONSTANT, (DoubleUnaryOperator) n -> 40),
        arguments(
            GrowthClass.LOGARITHMIC,
            (DoubleUnaryOperator) n -> 1e6 + 9 * Math.floor(DoubleMath.log2(n))),
        arguments(GrowthClass.SQUARE_ROOT, (DoubleUnaryOperator) Math::sqrt),
        arguments(GrowthClass.LINEAR, (DoubleUnaryOperator) n -> n / 100),
        arguments(GrowthClass.LINEAR, (DoubleUnaryOperator) n -> 1e7 + n),
        arguments(GrowthClass.LINEARITHMIC, (DoubleUnaryOperator) n -> n * Math.log(n)),
        arguments(
            GrowthClass.LINEARITHMIC, (DoubleUnaryOperator) n -> 1e6 + 5 * n + n * Math.log(n)),
        arguments(GrowthClass.QUADRATIC, (DoubleUnaryOperator) n -> 1e9 + 1000 * n + n * n),
        arguments(GrowthClass.QUARTIC, (DoubleUnaryOperator) n -> Math.pow(n, 4)));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("curves")
  void countsNameTheClass(GrowthClass right, DoubleUnaryOperator cost) {
    assertThat(Growth.ofCounts(curve(cost, 1e5, 0, 1)).growthClass()).contains(right);
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("curves")
  void noisyTimesNeverNameAWrongClass(GrowthClass right, DoubleUnaryOperator cost) {
    for (int seed = 0; seed < 20; seed++) {
      for (double largest : List.of(1e3, 1e5, 1e9)) {
        // A larger problem falls out of a cache.
        double cacheMiss = 1 + seed % 3 / 4.0;
        DoubleUnaryOperator time = n -> cost.applyAsDouble(n) * (n > 1e4 ? cacheMiss : 1);

        assertThat(Growth.ofTimes(curve(time, largest, 0.2, seed)).growthClass().orElse(right))
            .isEqualTo(right);
      }
    }
  }

  @Test
  void timesOverAWideRangeDoNameAClass() {
    Growth growth = Growth.ofTimes(curve(Math::sqrt, 1e9, 0.05, 1));

    assertThat(growth.growthClass()).contains(GrowthClass.SQUARE_ROOT);
    assertThat(growth.doublingRatio()).isCloseTo(Math.sqrt(2), within(0.05));
  }

  @Test
  void aNarrowRangeOfNoisyCountsNamesNothing() {
    assertThat(Growth.ofCounts(curve(n -> n, 300, 0.05, 1)).growthClass()).isEmpty();
    assertThat(Growth.ofCounts(curve(n -> n, 1e5, 0, 1).subList(0, 3)).growthClass()).isEmpty();
  }

  @Test
  void aCurveThatLevelsOffIsConstant() {
    assertThat(Growth.ofCounts(curve(n -> Math.min(n, 2000), 1e5, 0, 1)).growthClass())
        .contains(GrowthClass.CONSTANT);
  }

  @Test
  void predictsFromTheLastTwoPoints() {
    assertThat(
            Growth.predict(
                List.of(new Growth.Point(1, 9), new Growth.Point(10, 10), new Growth.Point(20, 40)),
                60))
        .isCloseTo(360, within(1e-6));
  }
}
