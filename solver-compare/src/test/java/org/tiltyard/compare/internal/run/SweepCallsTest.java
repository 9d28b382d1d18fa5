package org.tiltyard.compare.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.tiltyard.compare.internal.cost.Formula;
import org.tiltyard.compare.internal.experiment.Workload;
import org.tiltyard.runner.internal.Counted;

class SweepCallsTest {
  /** Returns the formula of a solver with one line, which costs so much for a number of events. */
  private static Formula formula(boolean isRegular, DoubleUnaryOperator cost) {
    SweepCalls calls = new SweepCalls(point(100), isRegular);
    for (int events = 100; events <= 3200; events *= 2) {
      long operations = Math.round(cost.applyAsDouble(events));
      List<Counted.Site> line =
          List.of(new Counted.Site("Mine.java", 7, "0", operations, operations, 0, 0));
      calls.add(
          point(events),
          List.of(new Counted("", operations, Counted.Doubt.NONE, 1, line, Optional.empty())),
          Optional.empty());
    }
    return calls.growthOf("mine").orElseThrow().work();
  }

  private static Workload point(int events) {
    return new Workload("", "", "", "rocks", "events", events, false, List.of());
  }

  @Test
  void aLogarithmIsNamedOnlyWhereNoChanceCouldImitateIt() {
    assertThat(formula(true, n -> 50 * n * Math.log(n)).growthClass()).isEqualTo("O(n log n)");
    assertThat(formula(false, n -> 50 * n * Math.log(n)).doubt()).contains("about E^1.1");
    assertThat(formula(false, n -> 50 * n * n).growthClass()).isEqualTo("O(n^2)");
  }

  @Test
  void aPowerBetweenTheClassesGetsItsExponent() {
    Formula between = formula(true, n -> 50 * Math.pow(n, 1.2));

    assertThat(between.growthClass()).isEmpty();
    assertThat(between.doubt()).contains("about E^1.2");
  }
}
