package org.tiltyard.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimelineTest {
  @ParameterizedTest
  @CsvSource({
    "5, keep one of the two",
    "4, sort the events",
    "-1, negative",
    "1000000000000000001, past the limit"
  })
  void refusesABadTime(long time, String message) {
    Timeline.Builder builder = Timeline.builder().at(5, Tilt.UP);

    assertThatThrownBy(() -> builder.at(time, Tilt.UP))
        .isInstanceOf(InvalidProblemException.class)
        .hasMessageContaining(message);
  }

  @Test
  void holdsTenMillionEventsAndNoMore() {
    Timeline.Builder builder = Timeline.builder();
    for (int time = 0; time < Limits.MAX_EVENTS; time++) {
      builder.at(time, Tilt.LEFT);
    }

    assertThat(builder.build().size()).isEqualTo(10_000_000);
    assertThatThrownBy(() -> builder.at(Limits.MAX_TIME, Tilt.UP))
        .hasMessageContaining("the limit is 10^7");
  }

  @Test
  void countsEventsStrictlyBeforeATime() {
    Timeline timeline = Timeline.builder().at(2, Tilt.UP).at(5, Tilt.FLAT).build();

    assertThat(LongStream.rangeClosed(0, 6).mapToInt(timeline::countBefore))
        .containsExactly(0, 0, 0, 1, 1, 1, 2);
  }

  @Test
  void packsEightCodesWithTheFirstHighest() {
    Timeline.Builder builder = Timeline.builder();
    IntStream.range(0, 9).forEach(time -> builder.at(time, List.of(Tilt.values()).get(time % 5)));

    assertThat(builder.build().eightTiltCodes(1)).isEqualTo(0x0102030400010203L);
  }
}
