package org.tiltyard.judge.internal.chase;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.judge.internal.Judge;
import org.tiltyard.judge.internal.Judging;

class ChaseRefereeIT {
  /** One referee plays the best possible games once for all three. */
  private static final Judge JUDGE = Judging.of(ProblemKind.CHASE);

  @ParameterizedTest
  @CsvSource({"shortest, 2", "flee, 1", "optimal, 0"})
  void theBuiltInStrategiesPassTheBarsInTurn(String strategy, int failed) throws IOException {
    assertThat(Judging.failedGroups(Judging.ofBuiltIn(JUDGE, strategy)))
        .isEqualTo(List.of("evade WA", "best WA").subList(2 - failed, 2));
  }
}
