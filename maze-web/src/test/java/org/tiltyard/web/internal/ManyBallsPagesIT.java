package org.tiltyard.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Many balls on the tilt page, and the sink puzzle on the route page. */
class ManyBallsPagesIT extends InBrowser {
  @Test
  void theDishIsScrubbedOverABillionRounds() {
    open("/tilt");
    named("example").selectOption("dish");
    expect(".readout", "after 1,000,000,000 rounds: the end; 2000 balls");
    String end = page.locator(".ball-dots").getAttribute("d");
    assertThat(end.chars().filter(letter -> letter == 'M').count()).isEqualTo(2000);
    press("To the start");
    press("Step forward");
    expect(".readout", "Time 100, after 0 rounds: left");
    expect("tr[aria-current=true] th", "2");
    assertThat(page.locator(".ball-dots").getAttribute("d")).isNotEqualTo(end);
    page.getByLabel("Timeline").fill("1000");
    press("Step back");
    expect(".readout", "Time 399,999,999,900, after 999,999,999 rounds: right");
    expect("#recorder", "Recording needs one ball");
  }

  @Test
  void ballsHolesAndAPeriodAreEditedAndShared() {
    open("/tilt");
    paste(
        "{\"maze\": [\"....\", \"....\"], \"start\": [0, 0], \"events\": [[0, \"right\"], [1,"
            + " \"flat\"]], \"period\": 5, \"end_time\": 1e18}");
    expect("#answer", "[[0, 3]]");
    press("Balls");
    clickCell(1, 0, 2, 4);
    clickCell(1, 1, 2, 4);
    expect("#answer", "[[0, 3], [1, 2], [1, 3]]");
    press("Start");
    clickCell(0, 1, 2, 4);
    expect("[name=start]").hasValue("0,1; 1,0; 1,1");
    press("Holes");
    clickCell(0, 2, 2, 4);
    press("Blocks");
    clickCell(1, 0, 2, 4);
    expect("#answer", "1 ball, 1 fallen");
    String link = share();

    page = context.newPage();
    page.navigate(link);
    expect("[name=period]").hasValue("5");
    expect("#answer", "[[1, 3]]");
    expect(".race", "every ball takes one step");
  }

  @Test
  void aSinkPuzzleIsPlayedWithHintsAndWatched() {
    open("/route");
    named("example").selectOption("sink.txt");
    expect("#view .answer", "Your tilts: 0. The best: 9.");
    for (int tilts = 0; tilts < 9; tilts++) {
      press("Hint");
      expect(".advice", "from here: " + (9 - tilts));
      press(page.locator(".advice").textContent().replaceFirst("\\..*", ""));
    }
    expect("#view .answer", "Solved, as well as can be. Your tilts: 9.");
    expect(".board .ball").hasCount(0);
    expect(".board .blocker").hasCount(2);
    press("Watch the best plan");
    expect(".readout", "of 9");
    press("To the end");
    expect(".readout", "Every ball has fallen");

    paste(
        "{\"maze\": [\"...\"], \"balls\": [[0, 1]], \"blockers\": [[0, 0]], \"holes\": [[0, 2]]}");
    expect("#answer", "No plan sinks");
    press("Try it by hand");
    List.of("Up", "Right", "Left").forEach(way -> page.keyboard().press("Arrow" + way));
    expect("#view .answer")
        .hasText("A blocker fell, so take that tilt back. Your tilts: 1. The best: no plan.");
  }
}
