package org.tiltyard.web.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.tiltyard.io.PonyState;
import org.tiltyard.io.PonyStatus;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseGame;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.ChaseReplay;
import org.tiltyard.model.ChaseResult;
import org.tiltyard.model.Move;
import org.tiltyard.model.random.Chases;
import org.tiltyard.reference.ChaseOdds;
import org.tiltyard.web.internal.pony.PonyPaths;

class WebServerTest {
  private WebServer server;
  private Http http;

  @BeforeEach
  void start() throws IOException {
    server = Http.host(3);
    http = new Http(server);
  }

  @AfterEach
  void stop() {
    server.close();
  }

  private static String spikeWith(String fields) {
    return Http.SPIKE.replace("}", ", " + fields + "}");
  }

  @Test
  void playsTheSameGameAsALocalOneWithItsSeed() throws Exception {
    String game = http.create(spikeWith("\"seed\": 5, \"difficulty\": \"10\", \"loops\": 0.5"));
    ChaseProblem problem = Chases.generate(16, 15, 0.5, 10, false, 5);
    ChaseGame local = new ChaseGame(problem, 5);
    assertThat(http.state(game).status()).isEqualTo(PonyStatus.CREATED);
    assertThat(http.get(game + "/print").body())
        .isEqualTo(http.state(game).toDrawing())
        .hasLineCount(33);

    while (local.result() == ChaseResult.UNFINISHED) {
      Cell before = local.pony();
      local.play(Move.WEST);
      String reply = http.move(game, "West").body();
      PonyState state = http.state(game);

      assertThat(List.of(state.pony(), state.domokun()))
          .containsExactly(local.pony(), local.domokun());
      assertThat(reply).isEqualTo(state.status().toJson());
      if (local.result() == ChaseResult.UNFINISHED) {
        assertThat(reply)
            .contains(before.equals(local.pony()) ? "Can't walk in there" : "Move accepted");
      }
    }
    assertThat(http.move(game, "stay").body())
        .isEqualTo(
            "{\"state\":\"over\",\"state-result\":\"You lost. Killed by"
                + " monster\",\"hidden-url\":\"/eW91X2tpbGxlZF90aGVfcG9ueQ==.jpg\"}");

    JsonNode listed = http.json("/api/games").get("games").get(0);
    assertThat(listed.get("result").asText()).isEqualTo("lost");
    assertThat(listed.get("win_chance").asDouble())
        .isCloseTo(ChaseOdds.of(problem).winChance(), within(1e-5));
    assertThat(http.json(listed.get("replay").asText()).get("turns")).hasSize(local.turns());
  }

  @Test
  void aSeededServerRepeatsItsGames() throws Exception {
    try (WebServer twin = Http.host(3)) {
      Http other = new Http(twin);
      other.send("POST", PonyPaths.CREATE, "{}");
      List<String> drawings = new ArrayList<>();
      for (int game = 0; game < 3; game++) {
        drawings.add(http.get(http.create(Http.SPIKE) + "/print").body());
        assertThat(other.get(other.create(Http.SPIKE) + "/print").body())
            .isEqualTo(drawings.get(game));
      }
      assertThat(drawings).doesNotHaveDuplicates();
    }
  }

  static Stream<Arguments> badRequests() {
    return Stream.of(
        arguments(
            Http.SPIKE.replace("16", "26"), 400, "Maze dimensions should be between 15 and 25"),
        arguments(
            Http.SPIKE.replace("16", "4294967312"),
            400,
            "Maze dimensions should be between 15 and 25"),
        arguments(Http.SPIKE.replace("16", "15.5"), 400, "maze-height should be a whole number"),
        arguments(spikeWith("\"difficulty\": 11"), 400, "Difficulty should be between 0 and 10"),
        arguments(Http.SPIKE.replace("spike", "Bob"), 400, "Only ponies can play"),
        arguments(spikeWith("\"loops\": \"NaN\""), 400, "loops should be between 0 and 1"),
        arguments(spikeWith("\"safe-stay\": 2"), 400, "safe-stay should be true or false"),
        arguments("{", 400, "Bad body: it is not valid JSON"),
        arguments("", 400, "Bad body: it is not an object"),
        arguments(" ".repeat(5000), 413, "The body is over the limit"));
  }

  @ParameterizedTest(name = "{2}")
  @MethodSource("badRequests")
  void refusesInPlainTextThatABrowserMayRead(String body, int status, String message)
      throws Exception {
    HttpResponse<String> reply = http.send("POST", PonyPaths.CREATE, body);

    assertThat(reply.statusCode()).isEqualTo(status);
    assertThat(reply.body()).startsWith(message);
    assertThat(reply.headers().firstValue("Content-Type").orElseThrow()).startsWith("text/plain");
    assertThat(reply.headers().firstValue("Access-Control-Allow-Origin")).contains("*");
  }

  @Test
  void aBadMoveIsNoTurn() throws Exception {
    String game = http.create(Http.SPIKE);

    assertThat(http.move(game, "up").statusCode()).isEqualTo(400);
    assertThat(http.replay(game).turns()).isEmpty();
    assertThat(http.move(PonyPaths.CREATE + "/nope", "north").body())
        .isEqualTo("maze with that id is not found");
    assertThat(http.get(PonyPaths.CREATE + "/nope").statusCode()).isEqualTo(404);
  }

  @Test
  void onlyThePonyRoutesAllowOtherOrigins() throws Exception {
    HttpResponse<String> preflight = http.send("OPTIONS", PonyPaths.CREATE, "");

    assertThat(preflight.statusCode()).isEqualTo(204);
    assertThat(preflight.headers().firstValue("Access-Control-Allow-Headers"))
        .contains("Content-Type");
    assertThat(http.get("/api/games").headers().firstValue("Access-Control-Allow-Origin"))
        .isEmpty();
  }

  @Test
  void simultaneousMovesAreAllPlayedOnce() throws Exception {
    String game = http.create(spikeWith("\"safe-stay\": true"));
    ExecutorService clients = Executors.newFixedThreadPool(8);
    Callable<Integer> stay = () -> http.move(game, "stay").statusCode();
    for (Future<Integer> status : clients.invokeAll(Collections.nCopies(400, stay))) {
      assertThat(status.get()).isEqualTo(200);
    }
    clients.shutdown();

    assertThat(http.replay(game).turns())
        .hasSize(400)
        .last()
        .extracting(ChaseReplay.Turn::domokun)
        .isEqualTo(http.state(game).domokun());
  }

  @Test
  void aPortInUseIsOneLine() {
    int port = URI.create(server.address()).getPort();

    assertThatThrownBy(() -> WebServer.hosting("127.0.0.1", port, 1, 1, false, Http.playground()))
        .isInstanceOf(IOException.class)
        .hasMessageStartingWith("port " + port + " is in use");
  }

  @Test
  void aPageOfAnotherOriginCanTestItsProxy() throws Exception {
    assertThat(
            http.send("OPTIONS", "/health", "")
                .headers()
                .firstValue("Access-Control-Allow-Headers"))
        .contains("Content-Type");
    HttpResponse<String> reply = http.send("POST", "/health", "{}");

    assertThat(reply.statusCode()).isEqualTo(200);
    assertThat(reply.headers().firstValue("Access-Control-Allow-Origin")).contains("*");
    assertThat(reply.headers().firstValue("Access-Control-Allow-Methods")).contains("GET, POST");
    assertThat(reply.headers().firstValue("Access-Control-Expose-Headers"))
        .contains("Access-Control-Allow-Methods");
  }

  @Test
  void oneGameIsDescribedAsInTheList() throws Exception {
    String id = http.state(http.create(Http.SPIKE)).id();

    assertThat(http.json("/api/games/" + id)).isEqualTo(http.json("/api/games").at("/games/0"));
    assertThat(http.get("/api/games/none").statusCode()).isEqualTo(404);
  }
}
