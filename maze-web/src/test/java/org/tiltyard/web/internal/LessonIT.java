package org.tiltyard.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** What a student meets first shows why the solvers differ. */
class LessonIT extends InBrowser {
  /** Returns the operations at the first and the last end time that a solver was counted at. */
  private List<Long> counts(String solver) {
    String line = page.locator(".chart-key p:has(strong:text-is('" + solver + "'))").textContent();
    return Pattern.compile("([\\d,]{3,}) at")
        .matcher(line)
        .results()
        .map(count -> Long.parseLong(count.group(1).replace(",", "")))
        .toList();
  }

  @Test
  void onTheFirstProblemNaiveClimbsWhileJumpStaysLevelBelowWalk() {
    open("/tilt");
    expect("#answer", "The ball ends");
    expect(".race", "one step for every second");
    press("Plot the cost");
    expect(".chart-key p:has(strong:text-is('jump'))", "at 10\u2079 s");

    assertThat(counts("naive").get(1)).isGreaterThan(100 * counts("naive").get(0));
    assertThat(counts("jump").get(1))
        .isLessThan(2 * counts("jump").get(0))
        .isLessThan(counts("walk").get(1) / 2);
    expect(".chart-key", "over 10\u2079");
    named("end_time").fill("5");
    expect(".chart").hasCount(0);
  }
}
