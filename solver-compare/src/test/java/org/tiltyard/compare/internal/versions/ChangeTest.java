package org.tiltyard.compare.internal.versions;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Simulates comparisons that look at the interval after every round. */
class ChangeTest {
  private static final int RUNS = 2000;
  private static final double THRESHOLD = 0.05;
  private static final int ROUNDS_IN_20_SECONDS = 7;

  /** The logarithm of one round's error. Each kind has the median 0. */
  enum Noise {
    NORMAL,
    SKEWED,
    HEAVY_TAILED,
    /** One of the two processes shares its core, so a few rounds often agree closely by chance. */
    TWO_PEAKS;

    double factor(Random random, double size) {
      double error =
          switch (this) {
            case NORMAL -> random.nextGaussian();
            case SKEWED -> Math.expm1(random.nextGaussian());
            case HEAVY_TAILED -> {
              double normal = random.nextGaussian();
              yield normal / random.nextGaussian();
            }
            case TWO_PEAKS -> (random.nextBoolean() ? 1 : -1) + random.nextGaussian() / 20;
          };
      return Math.exp(Math.max(-50, Math.min(50, size * error)));
    }
  }

  private static Multiset<Change> answers(double ratio, Noise noise, double size, int maxRounds) {
    Random random = new Random(1);
    Multiset<Change> answers = EnumMultiset.create(Change.class);
    for (int run = 0; run < RUNS; run++) {
      List<Double> rounds = new ArrayList<>();
      Change change = Change.UNSURE;
      while (change == Change.UNSURE && rounds.size() < maxRounds) {
        rounds.add(ratio * noise.factor(random, size));
        change = Change.of(MedianInterval.of(rounds), THRESHOLD);
      }
      answers.add(change);
    }
    return answers;
  }

  @ParameterizedTest
  @EnumSource
  void twinsAreCalledDifferentInAtMostOneRunOfTwenty(Noise noise) {
    for (double size : List.of(0.02, 0.08, 0.15, 1.0)) {
      Multiset<Change> answers = answers(1, noise, size, 30);

      assertThat(answers.count(Change.FASTER) + answers.count(Change.SLOWER))
          .as("at noise %s: %s", size, answers)
          .isLessThanOrEqualTo(RUNS / 20);
    }
  }

  @ParameterizedTest
  @CsvSource({"1.1, 0.03, SLOWER", "0.9, 0.03, FASTER", "1, 0.015, SAME"})
  void ordinaryNoiseGetsItsAnswerInTwentySeconds(double ratio, double size, Change right) {
    assertThat(answers(ratio, Noise.NORMAL, size, ROUNDS_IN_20_SECONDS).count(right))
        .isGreaterThan(RUNS * 95 / 100);
  }

  /** This is exact: it follows the chance of each number of samples below the true median. */
  @Test
  void theIntervalEverMissesTheMedianInAtMostOneRunOfTwenty() {
    double[] neverMissed = {1};
    for (int rounds = 1; rounds <= 200; rounds++) {
      double[] next = new double[rounds + 1];
      for (int below = 0; below <= rounds; below++) {
        List<Double> samples = new ArrayList<>(Collections.nCopies(below, 0.5));
        samples.addAll(Collections.nCopies(rounds - below, 2.0));
        MedianInterval interval = MedianInterval.of(samples);
        if (interval.low() < 1 && interval.high() > 1) {
          next[below] += below < rounds ? neverMissed[below] / 2 : 0;
          next[below] += below > 0 ? neverMissed[below - 1] / 2 : 0;
        }
      }
      neverMissed = next;
    }

    assertThat(Arrays.stream(neverMissed).sum()).isBetween(0.95, 0.97);
  }

  @Test
  void theFewestRoundsThatSupportAClaimAreThoseThatAlwaysRun() {
    List<Double> rounds = Collections.nCopies(MedianInterval.MIN_SAMPLES, 1.26);

    assertThat(MedianInterval.of(rounds)).isEqualTo(new MedianInterval(1.26, 1.26, 1.26));
    assertThat(Change.of(MedianInterval.of(rounds.subList(1, rounds.size())), THRESHOLD))
        .isEqualTo(Change.UNSURE);
  }

  @ParameterizedTest
  @CsvSource({
    "0.96, 1.00, 1.04, SAME",
    "1.01, 1.06, 1.30, SLOWER",
    "0.70, 0.94, 0.99, FASTER",
    "1.02, 1.04, 1.06, UNSURE",
    "0.94, 0.96, 0.98, UNSURE",
    "0.99, 1.35, 1.90, UNSURE"
  })
  void aChangeNeedsARatioPastTheThresholdAndAnIntervalWithoutOne(
      double low, double median, double high, Change change) {
    assertThat(Change.of(new MedianInterval(low, median, high), THRESHOLD)).isEqualTo(change);
  }
}
