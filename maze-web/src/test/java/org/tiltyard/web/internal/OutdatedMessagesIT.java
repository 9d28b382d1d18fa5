package org.tiltyard.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tiltyard.web.internal.FaultyServer.Fault;

/** What a page has said of the server goes once the server shows itself to be otherwise. */
class OutdatedMessagesIT extends InBrowser {
  private static final String SILENT = "does not answer";

  @BeforeEach
  void allowRefusals() {
    expectsRefusals = true;
  }

  private void cutOffTheServer() {
    page.route("**/api/**", Route::abort);
    page.route("**/pony-challenge/**", Route::abort);
  }

  private void startGame() {
    named("difficulty").fill("0");
    named("seed").fill("4");
    press("Start the game");
    expect(".readout", "Turn 0");
    expect(".odds strong", "%");
  }

  @Test
  void aNewAnswerTakesAwayTheErrorsOfButtons() {
    openNineEvents();
    unfold("Generate a maze");
    cutOffTheServer();
    press("Generate");
    expect("#source .error", SILENT);
    page.unrouteAll();
    named("end_time").fill("1");
    expect("#answer", "[0, 1]");
    expect(".error").hasCount(0);

    cutOffTheServer();
    press("Run the solvers");
    expect("#race .error", SILENT);
    page.unrouteAll();
    share();
    expect(".error").hasCount(0);

    cutOffTheServer();
    press("Download");
    expect("#keeping .error", SILENT);
    page.unrouteAll();
    press("Run the solvers");
    expect(".race .good").hasCount(4);
    expect(".error").hasCount(0);
  }

  @Test
  void aRaceThatFailedGoesOnWhenTheServerIsBack() {
    open("/route");
    expect("#view .answer", "Your tilts: 0.");
    cutOffTheServer();
    press("Race the planners");
    expect("#searches .error", SILENT);
    page.unrouteAll();
    page.waitForDownload(() -> press("Download"));
    expect(".search:has-text('astar')", "4 tilts, 16 cells");
    expect(".error").hasCount(0);
  }

  @Test
  void aTiltByHandAndARaceTakeAwayTheErrorsOfButtons() {
    open("/route");
    expect("#view .answer", "Your tilts: 0.");
    for (String button : List.of("Tilt down", "Race the planners")) {
      cutOffTheServer();
      press("Download");
      expect("#keeping .error", SILENT);
      page.unrouteAll();
      press(button);
      expect(".error").hasCount(0);
    }
  }

  @Test
  void theListOfGamesOutdatesTheTestOfTheConnection() {
    open("/chase");
    press("Test connection");
    expect("#connection", "It works");
    cutOffTheServer();
    expect("#list", "Out of date");
    assertThat(page.locator("#connection").textContent()).doesNotContain("It works");

    press("Test connection");
    expect("#connection .error", SILENT);
    page.unrouteAll();
    expect("#list").not().containsText("Out of date");
    expect(".error").hasCount(0);
  }

  @Test
  void aGameAndTheFormsFollowTheUpstreamAndNotTheProxy() throws IOException {
    try (FaultyServer upstream = new FaultyServer();
        WebServer proxy =
            WebServer.proxying("127.0.0.1", 0, upstream.remote(), Http.playground())) {
      page.navigate(proxy.address() + "/chase");
      startGame();
      press("Test connection");
      expect("#connection", "It works");
      upstream.onGet.addAll(Collections.nCopies(1000, Fault.ERROR_AFTER_PLAYING));
      press("Step");
      expect(".game .error", "unavailable");
      assertThat(page.locator("#connection").textContent()).doesNotContain("It works");

      upstream.onGet.clear();
      press("Test connection");
      expect("#connection", "It works");
      expect(".error").hasCount(0);
      expect(".readout").not().containsText("Out of date");

      // The proxy gives the advice by itself, so that is no news of the upstream.
      upstream.onPost.add(Fault.ERROR_AFTER_PLAYING);
      press("Test connection");
      expect("#connection .error", "unavailable");
      page.route("**/chase/advice", Route::abort);
      named("solver").selectOption("flee");
      expect(".game .error", SILENT);
      page.unrouteAll();
      named("solver").selectOption("optimal");
      expect(".game .error").hasCount(0);
      expect("#connection .error", "unavailable");
      press("Step");
      expect(".readout", "Turn 1");
      expect(".error").hasCount(0);

      // A refusal in the API's own words is an answer too.
      upstream.onPost.add(Fault.ERROR_AFTER_PLAYING);
      press("Test connection");
      expect("#connection .error", "unavailable");
      named("height").fill("26");
      press("Start the game");
      expect("#new-game .error", "between 15 and 25");
      expect("#connection .error").hasCount(0);
      page.close();
    }
  }

  @Test
  void aGameThatARestartHasEndedSaysSoInPlainWords() {
    open("/chase");
    startGame();
    page.route("**/pony-challenge/**", Route::abort);
    press("Step");
    expect(".game .error", SILENT);
    page.route(
        "**/pony-challenge/**",
        route ->
            route.fulfill(
                new Route.FulfillOptions()
                    .setStatus(404)
                    .setBody("maze with that id is not found")));
    press("Try again");
    expect(".game .error", "a restart ends its games");
  }
}
