package org.tiltyard.web.internal;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tiltyard.model.Cell;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.random.Mazes;
import org.tiltyard.model.random.Timelines;
import org.tiltyard.reference.Trajectory;

class TiltPageIT extends InBrowser {
  private static final String ROW =
      "{\"maze\": [\".....\", \".....\"], \"start\": [0, 0], \"events\": [[0, \"right\"]],"
          + " \"end_time\": 9}";

  @BeforeEach
  void openTilt() {
    openNineEvents();
  }

  @Test
  void playsStepsAndScrubsThroughABillionSeconds() {
    expect(".readout", "Time 1,000,000,000 at [5, 9]");
    assertThat(Integer.parseInt(page.getByLabel("Timeline").getAttribute("max"))).isLessThan(60);
    press("To the start");
    press("Step forward");
    expect(".readout", "Time 1 at [0, 1]: right, rolling");
    page.getByLabel("Timeline").fill("27");
    expect(".readout", "Time 250,000,001 at [5, 8]");
    expect("tr[aria-current=true] th", "5");
    named("speed").selectOption("600");
    press("Play");
    expect(".readout", "the end");
  }

  @Test
  void racesTheSolversAndRefusesOneThatWouldTakeDays() {
    named("example").selectOption("ring-2.json");
    expect("#answer", "[1, 1]");
    named("end_time").fill("1e15");
    press("Run the solvers");

    expect(".race .good")
        .hasText(new String[] {"[1, 1] (correct)", "[1, 1] (correct)", "[1, 1] (correct)"});
    expect(".race .bad", "1,000,000,000,000,000 steps");
  }

  @Test
  void paintsByPointerAndByKeyboardAndUndoes() {
    paste(ROW);
    expect("#answer", "[0, 4]");
    press("Blocks");
    clickCell(0, 4, 2, 5);
    expect("#answer", "[0, 3]");
    press("Thin walls");
    page.keyboard().press("ArrowLeft");
    page.keyboard().press("Shift+ArrowLeft");
    expect("#answer", "[0, 2]");
    press("Start");
    page.keyboard().press("ArrowDown");
    page.keyboard().press("Space");
    expect("#answer", "[1, 4]");
    press("Undo");
    expect("#answer", "[0, 2]");
  }

  @Test
  void anErrorStandsBesideItsFieldAndLosesNothing() {
    expectsRefusals = true;
    named("events.1").fill("<b>soon</b>");
    expect(".events .error", "\"<b>soon</b>\" is not a number");
    expect("[aria-invalid]").hasValue("<b>soon</b>");
    page.reload();
    expect("[aria-invalid]").hasValue("<b>soon</b>");
    named("events.1").fill("1e3");
    named("start").fill("0,6");
    expect(".field + .error", "start [0, 6] is on a wall");
    paste("..\n.");
    expect("details .error", "line 2");
    expect("textarea").hasValue("..\n.");
  }

  @Test
  void carriesTimesPastTwoToThe53ThroughALinkAndADownload() throws IOException {
    String problem =
        ROW.replace("[0, \"right\"]", "[9007199254740993, \"right\"]")
            .replace(": 9}", ": 9007199254740996}");
    unfold("Open or paste");
    named("file")
        .setInputFiles(
            new FilePayload(
                "counterexample.json",
                "application/json",
                ("\uFEFF" + problem).getBytes(UTF_16LE)));
    expect(".readout", "Time 9,007,199,254,740,996 at [0, 3]");
    String link = share();
    page = context.newPage();
    page.navigate(link);
    expect("#answer", "[0, 3]");

    assertThat(page.waitForDownload(() -> press("Download")).path()).hasContent(problem);
    page = context.newPage();
    page.navigate(link.substring(0, link.length() - 20));
    expect(".error", "the link is damaged");
  }

  @Test
  void editsAndRecordsEvents() {
    paste(ROW);
    expect("#answer", "[0, 4]");
    press("Add");
    page.keyboard().type("2");
    expect("#answer", "[0, 2]");
    press("Remove event 1");
    expect("#answer", "[0, 0]");
    press("Record with the arrow keys");
    page.keyboard().press("ArrowDown");
    expect(".readout", "at [1, 0]: down, resting");
    page.keyboard().press("Escape");
    expect("#answer", "[1, 0]");
    expect(".events tbody tr").hasCount(2);

    press("Record with the arrow keys");
    named("example").selectOption("ring-1.json");
    expect("#answer", "[1, 5]");
    page.keyboard().press("Escape");
    expect("[name=end_time]").hasValue("12");
  }

  @Test
  void generatesTheClassicSizeAndAMillionCells() {
    unfold("Generate a maze");
    unfold("Random events");
    press("Make events");
    expect("#events", "of 10,000");
    for (String side : List.of("100", "1000")) {
      named("rows").fill(side);
      named("cols").fill(side);
      press("Generate");
      TiltProblem problem =
          new TiltProblem(
              Mazes.scattered(Integer.parseInt(side), Integer.parseInt(side), 0.12, 1),
              new Cell(0, 0),
              Timelines.spread(10_000, 1_000_000_000, 1),
              1_000_000_000);
      expect("#answer", Trajectory.of(problem).end().toString());
      assertThat(
              page.locator(".board > canvas")
                  .evaluate(
                      "c => c.getContext('2d').getImageData(0, 0, c.width,"
                          + " c.height).data.some(Boolean)"))
          .isEqualTo(true);
    }
  }

  @Test
  void aDoubleClickRemovesOneEventAndAnUndoTurnsToItsPage() {
    paste(
        ROW.replace(
            "[0, \"right\"]",
            IntStream.range(0, 12)
                .mapToObj(time -> "[" + time + ", \"right\"]")
                .collect(joining(","))));
    expect("#events", "of 12");
    page.getByLabel("Remove event 1").dblclick();
    expect("#events", "1\u20138 of 11");
    page.getByLabel("Later events").click();
    expect("#events", "9\u201311 of 11");
    press("Undo");
    expect("#events", "1\u20138 of 12");
  }

  @Test
  void undoingAnAddedLastEventTurnsToItsPage() {
    press("Add");
    expect("#events", "9\u201310 of 10");
    press("Earlier events");
    press("Undo");
    expect("#events", "of 9");
    assertThat(page.locator("#events").textContent()).contains("9\u20139 of 9");
  }

  @Test
  void enterAddsNoEventAndAddFollowsAnyWayToWriteATime() {
    paste(ROW);
    expect("#events", "of 1");
    named("events.0").fill("1,000,000");
    named("events.0").press("Enter");
    expect("#events").containsText("of 1");
    press("Add");
    expect("[name='events.1']").hasValue("1000001");
    named("events.1").fill("10**9");
    named("events.0").press("Shift+Enter");
    expect("#events", "of 3");
    press("Add");
    expect("[name='events.3']").hasValue("1000000001");
    named("end_time").fill("1e18");
    expect("#recorder", "no time is left");
  }

  @Test
  void aReloadKeepsARecordingsLastRollAndANewEndTimeIsTold() {
    paste(ROW.replace("[0, \"right\"]", ""));
    expect("#answer", "[0, 0]");
    press("Record with the arrow keys");
    page.keyboard().press("ArrowRight");
    expect(".readout", "at [0, 4]: right, resting");
    page.reload();
    expect("#answer", "[0, 4]");
    press("Undo");
    expect("#answer", "[0, 0]");
    press("Record with the arrow keys");
    page.keyboard().press("ArrowDown");
    page.keyboard().press("Escape");
    expect("#recorder", "moved the end time from 9 to");
  }

  @Test
  void aBadEventDoesNotHideABadStart() {
    expectsRefusals = true;
    named("events.1").fill("soon");
    named("start").fill("0,6");
    expect(".field + .error", "is on a wall");
    expect(".field + .error", "\"soon\" is not a number");
  }

  @Test
  void aTimeOfTenDigitsFitsOnTheNarrowestPhone() {
    page.setViewportSize(320, 640);
    paste(ROW.replace("[0, \"right\"]", "[1000000000, \"right\"]"));
    expect("[name='events.0']").hasValue("1000000000");
    assertThat(named("events.0").evaluate("input => input.scrollWidth <= input.clientWidth"))
        .isEqualTo(true);
  }
}
