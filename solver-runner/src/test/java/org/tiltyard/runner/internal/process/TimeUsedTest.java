package org.tiltyard.runner.internal.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeUsedTest {
  @ParameterizedTest
  @CsvSource({
    "900, 900, false",
    "900, 15000, false",
    "1100, 1100, true",
    "10, 3000, false",
    "10, 6000, true"
  })
  void onlyWorkAndIdlenessCountAgainstOneSecond(
      long processorMillis, long waitedMillis, boolean exceeds) {
    TimeUsed used =
        new TimeUsed(Duration.ofMillis(processorMillis), Duration.ofMillis(waitedMillis));

    assertThat(used.exceeds(Duration.ofSeconds(1))).isEqualTo(exceeds);
  }
}
