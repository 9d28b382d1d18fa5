package org.tiltyard.compare.internal.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EstimateTest {
  private static Estimate noisy(double value, Random random) {
    return Estimate.of(
        Stream.generate(() -> value * Math.exp(0.1 * random.nextGaussian())).limit(4).toList());
  }

  @Test
  void intervalsCoverTheTruthNineteenTimesInTwenty() {
    Random random = new Random(1);
    long covered =
        Stream.generate(() -> noisy(5, random))
            .limit(2000)
            .filter(time -> Math.abs(Math.log(time.value() / 5)) < Math.log(time.spread()))
            .count();

    assertThat(covered).isBetween(1860L, 1940L);
  }

  @Test
  void equalTimesTieAndDoubleOnesDoNot() {
    Random random = new Random(2);

    assertThat(
            Stream.generate(() -> noisy(5, random).dividedBy(noisy(5, random)))
                .limit(1000)
                .filter(Estimate::differsFromOne)
                .count())
        .isLessThan(70);
    assertThat(
            Stream.generate(() -> noisy(10, random).dividedBy(noisy(5, random)))
                .limit(1000)
                .filter(Estimate::differsFromOne)
                .count())
        .isGreaterThan(980);
  }
}
