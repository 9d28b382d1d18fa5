package org.tiltyard.reference;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.model.random.Chases;

/** Sweeping until the chances settle is too slow for {@code mvn test}. */
class WinChancesIT {
  /** Stopping early can leave a state far off, although its last change was tiny. */
  @ParameterizedTest
  @CsvSource({"0, 0", "0, 1", "0, 3", "0.04, 0", "0.04, 2"})
  void sweepingOnChangesNoChance(double loops, int difficulty) {
    ChaseGraph graph = new ChaseGraph(Chases.generate(15, 15, loops, difficulty, false, 0));
    SureOutcomes certainties = new SureOutcomes(graph);
    WinChances usual = new WinChances(graph, certainties, WinChances.TOLERANCE);
    WinChances settled = new WinChances(graph, certainties, 1e-13);

    assertThat(
            IntStream.range(0, 225 * 225)
                .mapToDouble(
                    state ->
                        settled.afterMove(state / 225, state % 225)
                            - usual.afterMove(state / 225, state % 225))
                .map(Math::abs)
                .max()
                .orElseThrow())
        .isLessThan(2e-5);
  }
}
