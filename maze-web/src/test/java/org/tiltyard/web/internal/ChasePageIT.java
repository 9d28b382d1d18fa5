package org.tiltyard.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.tiltyard.api.ChasePlayer;
import org.tiltyard.api.ChaseStrategy;
import org.tiltyard.api.Solvers;
import org.tiltyard.model.ChaseGame;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.ChaseResult;
import org.tiltyard.model.Move;
import org.tiltyard.model.random.Chases;
import org.tiltyard.reference.ChaseOdds;
import org.tiltyard.web.internal.pony.PonyPaths;
import org.tiltyard.web.internal.pony.client.RemoteServer;

class ChasePageIT extends InBrowser {
  private void startGame(String difficulty, String seed) {
    named("difficulty").fill(difficulty);
    named("seed").fill(seed);
    press("Start the game");
    expect(".readout", "Turn 0");
  }

  @Test
  void playsByKeyboardByStepAndOnAutoplay() {
    ChaseProblem problem = Chases.generate(15, 15, 0, 3, false, 8);
    ChaseGame expected = new ChaseGame(problem, 8);
    open("/chase");
    startGame("3", "8");
    expect(".odds strong", "100%");
    expect(".exit-path").hasCount(1);

    page.keyboard().press("ArrowLeft");
    expected.play(Move.WEST);
    expect(".readout", "Turn 1: Pony " + expected.pony() + ", Domokun " + expected.domokun());
    press("Step");
    expect(".readout", "Turn 2");
    startGame("3", "4");
    ChaseOdds odds = ChaseOdds.of(Chases.generate(15, 15, 0, 3, false, 4));
    expect(".odds strong", String.format(Locale.ROOT, "%.1f%%", 100 * odds.winChance()));
    press("1. Rarity");
    page.locator("input[type=range]:visible").fill("40");
    press("Autoplay");
    ChasePlayer optimal = Solvers.load().get(ChaseStrategy.class, "optimal").start(problem);
    while (expected.result() == ChaseResult.UNFINISHED) {
      expected.play(optimal.move(expected.pony(), expected.domokun()));
    }

    assertThat(expected.turns()).as("a game short enough for any machine").isLessThan(30);
    expect(".ending img").hasJSProperty("naturalWidth", 640);
    expect(
        ".readout",
        "Turn "
            + expected.turns()
            + (expected.result() == ChaseResult.WON ? ": You saved" : ": Domokun caught"));
    press("2. Rarity");
    expect(".readout", "Turn 0");
    press("Step");
    expect(".readout", "Turn 1");
    page.reload();
    expect(".tab").hasCount(2);
    expect(".readout", "Turn 1");
  }

  @Test
  void watchesAndReplaysAnOutsideClientsGame() throws Exception {
    try (WebServer anyName = WebServer.hosting("127.0.0.1", 0, 1, 10, true, Http.playground())) {
      Http client = new Http(anyName);
      String game = client.create(Http.SPIKE.replace("spike", "<img src=x>"));
      page.navigate(anyName.address() + "/chase");
      expect(".player", "<img src=x>");
      named("id").fill(game);
      named("id").press("Enter");
      expect(".readout", "Domokun " + client.state(game).domokun());
      client.move(game, "stay");
      expect(".readout", "Domokun " + client.state(game).domokun());
      press("Close 1. Live: " + game.substring(PonyPaths.CREATE.length() + 1).substring(0, 8));

      press("Replay");
      expect(".readout", "Turn 0 of 1");
      press("Step forward");
      expect(".readout", "Turn 1 of 1: Pony " + client.state(game).pony());
      expect(".odds strong", "%");
      page.close();
    }
  }

  @Test
  void playsAnUpstreamServerAndSaysWhenThatFails() throws Exception {
    expectsRefusals = true;
    WebServer upstream = Http.host(10);
    try (WebServer proxy =
        WebServer.proxying(
            "127.0.0.1",
            0,
            new RemoteServer(upstream.address(), Duration.ofSeconds(20)),
            Http.playground())) {
      page.navigate(proxy.address() + "/chase");
      press("Test connection");
      expect("#connection", "It works");
      named("height").fill("26");
      press("Start the game");
      expect("[aria-invalid]").hasValue("26");
      expect(".error", "Maze dimensions should be between 15 and 25");
      named("height").fill("15");
      startGame("0", "");
      press("Step");
      expect(".readout", "Turn 1");
      assertThat(new Http(upstream).json("/api/games").at("/games/0/turns").asInt()).isOne();

      upstream.close();
      press("Test connection");
      expect("#connection .error", "The upstream server failed");
      page.close();
    }
  }

  /** Domokun always moves, so after an odd number of turns it cannot be where it was. */
  private static String playFiveTurns(Http client) throws Exception {
    String game = PonyPaths.CREATE + "/" + client.json("/api/games").at("/games/0/id").asText();
    for (int turn = 0; turn < 5; turn++) {
      client.move(game, "stay");
    }
    return game;
  }

  @Test
  void anotherClientsTurnsAreCounted() throws Exception {
    try (WebServer own = Http.host(10)) {
      page.navigate(own.address() + "/chase");
      startGame("0", "4");
      playFiveTurns(new Http(own));
      press("Step");
      expect(".readout", "Turn 6:");
      page.close();
    }
  }

  @Test
  void anotherClientsTurnsBehindTheProxyMakeTheCountALowerBound() throws Exception {
    try (FaultyServer upstream = new FaultyServer();
        WebServer proxy =
            WebServer.proxying("127.0.0.1", 0, upstream.remote(), Http.playground())) {
      Http client = upstream.behind();
      page.navigate(proxy.address() + "/chase");
      startGame("0", "4");
      press("Step");
      expect(".readout", "Turn 1:");

      String game = playFiveTurns(client);
      press("Step");
      expect(".readout", "Turn 3 or later:");
      expect(".readout", "Domokun " + client.state(game).domokun());
      page.reload();
      expect(".readout", "Turn 3 or later:");

      playFiveTurns(client);
      page.evaluate("dispatchEvent(new Event('focus'))");
      expect(".readout", "Turn 4 or later:");
      expect(".readout", "Domokun " + client.state(game).domokun());
      page.close();
    }
  }

  @Test
  void aDoubleClickClosesOneGameWhichCanBePlayedAgainByItsId() {
    open("/chase");
    startGame("0", "4");
    press("Step");
    expect(".readout", "Turn 1");
    String id =
        page.locator(".game .hint:has-text('Space waits')").textContent().replaceAll(".* ", "");
    startGame("0", "4");
    page.getByLabel("Close 1. Rarity").dblclick();
    expect(".tab").hasCount(1);

    for (String pasted :
        List.of(
            "{\"maze_id\": \"%s\"}",
            "http://localhost/pony-challenge/maze/%s/print", "/api/games/%s/replay?x")) {
      press("2. Rarity");
      named("id").fill(pasted.formatted(id));
      named("id").press("Enter");
      expect(".readout", "Live");
    }
    press("Play this game");
    press("Step");
    expect(".readout", "Turn 2:");
    expect(".tab").hasCount(2);
  }

  @Test
  void aSecondReplayHasTheTurnsSinceTheFirst() throws Exception {
    try (WebServer own = Http.host(10)) {
      Http client = new Http(own);
      String game = client.create(Http.SPIKE);
      client.move(game, "stay");
      page.navigate(own.address() + "/chase");
      press("Replay");
      expect(".readout", "Turn 0 of 1");
      client.move(game, "stay");
      press("Replay");
      expect(".readout", "Turn 0 of 2");

      named("id").fill("game " + game.substring(PonyPaths.CREATE.length() + 1));
      named("id").press("Enter");
      expect(".readout", "Domokun " + client.state(game).domokun());
      page.close();
    }
  }

  @Test
  void anUpstreamThatAgreesToEverythingIsNotThePonyApi() throws Exception {
    expectsRefusals = true;
    try (FaultyServer upstream = new FaultyServer();
        WebServer proxy =
            WebServer.proxying("127.0.0.1", 0, upstream.remote(), Http.playground())) {
      upstream.onPost.addAll(List.of(FaultyServer.Fault.ALWAYS_OK, FaultyServer.Fault.ALWAYS_OK));
      page.navigate(proxy.address() + "/chase");
      press("Test connection");
      expect("#connection .error", "not the pony API's");
      press("Start the game");
      expect(".error:has-text('no maze_id')").hasCount(1);
      expect(".tab").hasCount(0);
      page.close();
    }
  }
}
