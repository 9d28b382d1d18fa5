package org.tiltyard.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

/** What the chase page keeps, and what it does when replies fail. */
class OpenGamesIT extends AtBothSizes {
  private static final String GAME = "**/pony-challenge/maze/*";

  private void startGame() {
    open("/chase");
    named("difficulty").fill("0");
    named("seed").fill("4");
    page.getByText("Start the game").dblclick();
    expect(".readout", "Turn 0");
  }

  @Test
  void aReloadBringsBackEveryTabThoughTheServerFailsAtFirst() {
    startGame();
    expect(".tab").hasCount(1);
    press("Step");
    expect(".readout", "Turn 1");
    page.keyboard().press("Space");
    expect(".readout", "Turn 2");
    named("solver").focus();
    named("solver").selectOption("flee");
    page.keyboard().press("ArrowUp");
    expect(".readout", "Turn 3");
    page.getByText("Replay").first().click();
    expect(".readout", "Turn 0 of 3");
    press("1. Rarity");

    answer(GAME, 404, "<html>Not found</html>");
    page.reload();
    page.reload();
    expectErrorInView("an HTML page");
    page.unrouteAll();
    expect(".readout", "Turn 3");
    expect("[name=solver]").hasValue("flee");
    expect(".tab").hasCount(2);

    answer(GAME, 404, "maze with that id is not found");
    page.reload();
    expectErrorInView("no longer has");
    expect(".tab").hasCount(1);
    expect(".readout", "Turn 0 of 3");
  }

  @Test
  void aMoveWhoseReplyIsLostIsCountedAndNeverSentAgain() {
    startGame();
    expect(".exit-path").hasCount(1);
    AtomicBoolean hasMoved = new AtomicBoolean();
    page.route(
        GAME,
        route -> {
          if (route.request().method().equals("POST")) {
            hasMoved.set(true);
          }
          if (hasMoved.get()) {
            route.fetch();
            route.abort();
          } else {
            route.resume();
          }
        });
    press("Autoplay");
    expectErrorInView("does not answer");
    expect(".readout", "Out of date: Turn 0");
    expect(".exit-path").hasCount(0);
    page.unrouteAll();
    press("Try again");
    expect(".readout", "Turn 1");
    expect(".error").hasCount(0);
    expectFocusOnAControl();
  }

  @Test
  void theFormsErrorsAreAtTheirFieldsAndATestLeavesNoGame() throws Exception {
    Http client = new Http(server);
    int games = client.json("/api/games?limit=0").get("total").asInt();
    open("/chase");
    named("width").fill("15.5");
    press("Start the game");
    expectErrorInView("whole number");
    expect("[aria-invalid]").hasValue("15.5");
    named("width").fill("15");
    named("name").fill("Bob");
    press("Start the game");
    expectErrorInView("Only ponies can play; they are Apple Bloom");

    press("Test connection");
    expect("#connection", "It works");
    assertThat(client.json("/api/games?limit=0").get("total").asInt()).isEqualTo(games);
    expect("#list", client.state(client.create(Http.SPIKE)).id());
  }
}
