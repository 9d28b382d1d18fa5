package org.tiltyard.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tiltyard.web.internal.FaultyServer.Fault;

/** No tab and no stranger's answer makes the chase page forget a game. */
class SavedGamesIT extends InBrowser {
  private void startGame(int number) {
    named("seed").fill("4");
    press("Start the game");
    expect(".tab [aria-pressed=true]", number + ". Rarity");
    expect(".readout", "Turn 0");
  }

  @Test
  void tabsShareTheirGamesAndAnOlderOneForgetsNone() {
    Page awake = page;
    Page older = newFrozenTab();
    page = older;
    open("/chase");
    startGame(1);
    page = awake;
    open("/chase");
    expect(".tab").hasCount(1);
    startGame(2);

    page = older;
    awaitStorageOf(awake);
    press("Step");
    expect(".readout", "Turn 1");
    page.reload();
    expect(".tab").hasCount(2);
    expect(".readout", "Turn 1");
    page = awake;
    expect(".readout", "Turn 0");
    press("1. Rarity");
    expect(".readout", "Turn 1");
    older.getByLabel("Close 2. Rarity").click();
    expect(".tab").hasCount(1);
  }

  @Test
  void aGameOutlastsAnUpstreamThatAnswersInAnothersWords() throws IOException {
    expectsRefusals = true;
    try (FaultyServer upstream = new FaultyServer();
        WebServer proxy =
            WebServer.proxying("127.0.0.1", 0, upstream.remote(), Http.playground())) {
      page.navigate(proxy.address() + "/chase");
      startGame(1);
      for (Fault fault :
          List.of(Fault.NO_SUCH_PAGE, Fault.BAD_REQUEST, Fault.ERROR_AFTER_PLAYING, Fault.PAGE)) {
        upstream.onGet.clear();
        upstream.onGet.addAll(Collections.nCopies(1000, fault));
        upstream.onPost.add(fault);
        page.reload();
        expect(".game .error", "Try again");
        press("Test connection");
        expect("#connection .error").isVisible();
      }
      upstream.onGet.clear();
      page.reload();
      expect(".readout", "Turn 0");
      page.close();
    }
  }

  @Test
  void aGameIsKeptWhileAnotherServerAnswers() {
    open("/chase");
    startGame(1);
    page.route(
        "**/setup",
        route -> {
          String setup = route.fetch().text();
          String other = setup.replaceAll("(\"upstream\": ?)\"\"", "$1\"http://127.0.0.1\"");
          assertThat(other).isNotEqualTo(setup);
          route.fulfill(new Route.FulfillOptions().setBody(other));
        });
    page.reload();
    expect(".game .error", "run tiltyard serve without --upstream");
    page.unrouteAll();
    page.reload();
    expect(".readout", "Turn 0");
  }
}
