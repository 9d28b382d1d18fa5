package org.tiltyard.bench.internal.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;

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
  private static Growth fit(DoubleUnaryOperator time, double largest, double noise, long seed) {
    SeededRandom random = new SeededRandom(seed);
    return Growth.fit(
        IntStream.rangeClosed(0, 6)
            .mapToDouble(step -> 1000 * Math.pow(largest / 1000, step / 6.0))
            .mapToObj(
                size ->
                    new Growth.Point(
                        size,
                        time.applyAsDouble(size) * (1 + noise * (random.nextInt(201) - 100) / 100)))
            .toList());
  }

  static Stream<Arguments> curves() {
    return Stream.of(
        arguments("1", 0.0, (DoubleUnaryOperator) n -> 40),
        arguments("n^0.5", 0.5, (DoubleUnaryOperator) Math::sqrt),
        arguments("n", 1.0, (DoubleUnaryOperator) n -> n / 100),
        arguments("n", 1.0, (DoubleUnaryOperator) n -> 20 + n / 2500),
        arguments("n log n", 1.05, (DoubleUnaryOperator) n -> n * Math.log(n)),
        arguments("n^2", 2.0, (DoubleUnaryOperator) n -> 1e7 + n * n),
        arguments("n^4", 4.0, (DoubleUnaryOperator) n -> Math.pow(n, 4)));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("curves")
  void findsTheClassThroughNoise(String name, double slope, DoubleUnaryOperator time) {
    for (int seed = 0; seed < 50; seed++) {
      Growth growth = fit(time, 1e9, 0.1, seed);

      assertThat(growth.classes()).first().isEqualTo(name);
      assertThat(growth.slope()).isCloseTo(slope, within(0.06));
      assertThat(growth.misfit()).isLessThan(0.15);
    }
  }

  @Test
  void admitsWhatANarrowRangeCannotTell() {
    assertThat(fit(n -> n, 1e4, 0.1, 1).classes()).contains("n", "n log n").doesNotContain("1");
  }

  @Test
  void aCurveThatLevelsOffIsConstant() {
    assertThat(fit(n -> Math.min(n, 20_000), 1e9, 0.05, 1).classes()).containsExactly("1");
  }

  @Test
  void predictsFromTheLastTwoPoints() {
    assertThat(
            Growth.predict(
                List.of(new Growth.Point(1, 9), new Growth.Point(10, 10), new Growth.Point(20, 40)),
                60))
        .isCloseTo(360, within(1e-6));
  }

  @Test
  void namesNoClassFarSteeperThanTheCurve() {
    assertThat(
            Growth.fit(
                    List.of(
                        new Growth.Point(100, 50),
                        new Growth.Point(300, 75),
                        new Growth.Point(1000, 890)))
                .classes())
        .contains("n^2")
        .doesNotContain("n^3");
  }
}
