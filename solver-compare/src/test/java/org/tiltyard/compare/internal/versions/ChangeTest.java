package org.tiltyard.compare.internal.versions;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.compare.internal.results.Estimate;

class ChangeTest {
  @ParameterizedTest
  @CsvSource({
    "1.00, 1.01, 0.99, SAME, true",
    "1.24, 1.25, 1.23, SLOWER, true",
    "0.80, 0.81, 0.79, FASTER, true",
    "1.07, 1.09, 1.05, SLOWER, false",
    "1.00, 1.30, 0.80, UNSURE, false",
    "1.04, 1.05, 1.03, UNSURE, false",
    "1.35, 1.90, 1.00, UNSURE, false"
  })
  void threeRoundsGiveAnAnswerOnlyWhereTheyAgree(
      double one, double two, double three, Change change, boolean isClear) {
    Estimate ratio = Estimate.of(List.of(one, two, three));

    assertThat(Change.of(ratio, 0.05)).isEqualTo(change);
    assertThat(Change.isClear(ratio, 0.05)).isEqualTo(isClear);
  }

  @Test
  void oneRoundSupportsNoClaim() {
    assertThat(Change.of(Estimate.of(List.of(1.35)), 0.05)).isEqualTo(Change.UNSURE);
  }
}
