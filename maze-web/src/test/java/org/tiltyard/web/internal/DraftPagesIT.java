package org.tiltyard.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

/** What the tilt and route pages keep, and how they report trouble. */
class DraftPagesIT extends AtBothSizes {
  @Test
  void undoTakesBackOneActionAndNothingElse() {
    openNineEvents();
    named("end_time").selectText();
    page.keyboard().type("100");
    named("events.1").fill("7");
    page.getByLabel("State of event 2").selectOption("flat");
    page.keyboard().press("Control+z");
    expect("[name='events.1']").hasValue("7");
    expect("[aria-label='State of event 2']").not().hasValue("flat");
    page.keyboard().press("Control+Shift+z");
    expect("[aria-label='State of event 2']").hasValue("flat");

    // A field with a history of its own does not reach into the others.
    unfold("Open or paste");
    named("text").pressSequentially("x");
    for (int press = 0; press < 4; press++) {
      page.keyboard().press("Control+z");
    }
    expect("textarea").hasValue("");
    expect("[name=end_time]").hasValue("100");
    expect("[name='events.1']").hasValue("7");

    for (int press = 0; press < 3; press++) {
      press("Undo");
    }
    expect("[name=end_time]").hasValue("1000000000");
    expectFocusOnAControl();
  }

  @Test
  void aBlockGivesItsThinWallsBack() {
    openNineEvents();
    paste(
        "{\"maze\": [\"...\"], \"walls\": [\"002\"], \"start\": [0, 0], \"events\": [[0,"
            + " \"right\"]], \"end_time\": 9}");
    expect("#answer", "[0, 1]");
    press("Blocks");
    clickCell(0, 1, 1, 3);
    expect("#answer", "[0, 0]");
    clickCell(0, 1, 1, 3);
    expect("#answer", "[0, 1]");

    clickCell(0, 0, 1, 3);
    expectErrorInView("is on a wall");
    expect(".board").isInViewport();
  }

  @Test
  void aRecordingEndsWhereTheBallWasSeenAndMovesNoButton() {
    page.clock().install();
    openNineEvents();
    paste(
        "{\"maze\": [\""
            + ".".repeat(30)
            + "\"], \"start\": [0, 0], \"events\": [], \"end_time\": 77}");
    expect("#answer", "[0, 0]");
    page.clock().pauseAt(((Number) page.evaluate("Date.now()")).longValue() + 3_600_000);
    press("Record with the arrow keys");
    press("Stop recording");
    expect("[name=end_time]").hasValue("77");
    expectFocusOnAControl();

    press("Record with the arrow keys");
    page.clock().runFor(50);
    double padTop = page.locator(".pad").boundingBox().y;
    page.waitForResponse("**/trajectory", () -> page.keyboard().press("ArrowRight"));
    page.clock().runFor(1200);
    expect(".readout", "rolling");
    page.clock().runFor(20);
    String seen = page.locator(".readout").textContent().replaceAll(".*(\\[.*]).*", "$1");
    assertThat(page.locator(".pad").boundingBox().y).isEqualTo(padTop);
    page.keyboard().press("Escape");
    expect("#answer").hasText("The ball ends at " + seen + ".");
  }

  @Test
  void aSecondTabHasTheLatestDraftAndAFailedSaveIsTold() {
    openNineEvents();
    named("end_time").fill("42");
    Page second = context.newPage();
    second.navigate(server.address() + "/tilt");
    PlaywrightAssertions.assertThat(second.locator("[name=end_time]")).hasValue("42");
    second.close();

    named("end_time")
        .evaluate(
            "field => { field.value = '1'.padStart(6e6); field.dispatchEvent(new Event('input'));"
                + " field.value = ''; }");
    expectErrorInView("cannot be saved");
    page.reload();
    expectErrorInView("could not be saved");
    expect("[name=end_time]").hasValue("42");
  }

  @Test
  void anEventsErrorIsAtTheRowThatWasTyped() {
    openNineEvents();
    unfold("Random events");
    named("count").fill("20");
    press("Make events");
    expect("#events", "of 20");
    named("events.7").fill("1e10");
    expectErrorInView("event 9: ");
    expect("[aria-invalid]").hasValue("1e10");
    press("Undo");
    named("events.1").fill("2.5");
    expectErrorInView("event 2: ");
    expect("[aria-invalid]").hasValue("2.5");

    named("events.0").fill("4");
    named("events.1").fill("5");
    named("events.0").press("Enter");
    expect("[name='events.1']").isFocused();
    expect("#events", "of 20");
  }

  @Test
  void aServerInTroubleIsNamedAndTheOldAnswerMarked() {
    page.route("**/setup", Route::abort);
    open("/tilt");
    expectErrorInView("does not answer");
    page.unrouteAll();
    expect("#answer", "The ball ends");
    named("example").selectOption("billion-seconds.json");
    expect("#answer", "[5, 9]");

    answer("**/trajectory", 503, "<html><h1>Down</h1></html>");
    named("end_time").fill("0");
    expectErrorInView("an HTML page (status 503)");
    expect("#answer", "Out of date: The ball ends at [5, 9]");

    page.unrouteAll();
    page.clock().install();
    AtomicBoolean hangs = new AtomicBoolean(true);
    page.route(
        "**/trajectory",
        route -> {
          if (!hangs.get()) {
            route.resume();
          }
        });
    page.waitForRequest("**/trajectory", () -> named("end_time").fill("1"));
    page.clock().runFor(4100);
    expectErrorInView("slow to answer");
    hangs.set(false);
    press("Try again");
    expect("#answer").hasText("The ball ends at [0, 1].");
    expectFocusOnAControl();
  }

  @Test
  void aRouteKeepsItsRulesAndAttemptAndTheKeysWorkAfterAMenu() {
    open("/route");
    expect("#answer", "tilts 4");
    named("example").focus();
    named("example").selectOption("micromouse.txt");
    expect("#source", "The rules are now: steer, pass, fewest cells.");
    expect("#view .answer", "Your cells: 0.");
    page.keyboard().press("ArrowRight");
    expect("#view .answer", "Your cells: 1.");
    page.reload();
    expect("#view .answer", "Your cells: 1.");
    expect("[name=moves]").hasValue("steer");

    page.navigate(server.address() + "/route#problem=cut");
    expectErrorInView("the link is damaged");
    expect("#view .answer", "Your cells: 1.");
  }

  @Test
  void plannersRaceAndAgainAfterAPaintedWall() {
    open("/route");
    expect("#answer", "tilts 4");
    paste(
        "{\"maze\": [\"...\", \"...\"], \"start\": [0, 0], \"goal\": [0, 2], \"moves\": \"steer\","
            + " \"minimize\": \"cells\"}");
    expect("#answer", "cells 2");
    page.getByLabel("jump").uncheck();
    press("Race the planners");
    String astar = ".search:has-text('astar')";
    expect(".search").hasCount(3);
    expect(astar, "2 expanded; 1 tilt, 2 cells");
    expect(".search:has-text('dfs')", "cells");
    press("To the start in the race");
    press("Step forward in the race");
    expect(astar + " .hint").hasText("1 expanded");

    Locator maze = page.locator(astar + " .thumbnail");
    maze.click(new Locator.ClickOptions().setPosition(maze.boundingBox().width / 2, 10));
    expect(astar, "3 tilts, 4 cells");
    assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(width);
  }
}
