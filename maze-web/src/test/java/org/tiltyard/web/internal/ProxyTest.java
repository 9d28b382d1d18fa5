package org.tiltyard.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.web.internal.FaultyServer.Fault;
import org.tiltyard.web.internal.pony.HttpError;
import org.tiltyard.web.internal.pony.PonyPaths;

class ProxyTest {
  private FaultyServer upstream;
  private WebServer proxy;
  private Http http;

  @BeforeEach
  void start() throws IOException {
    upstream = new FaultyServer();
    proxy = WebServer.proxying("127.0.0.1", 0, upstream.remote(), Http.playground());
    http = new Http(proxy);
  }

  @AfterEach
  void stop() {
    proxy.close();
    upstream.close();
  }

  @Test
  void passesThePonyRoutesOnAndAddsCors() throws Exception {
    String game = http.create(Http.SPIKE);
    http.move(game, "stay");

    assertThat(upstream.behind().replay(game).turns()).hasSize(1);
    assertThat(http.get(game + "/print").body())
        .isEqualTo(upstream.behind().get(game + "/print").body());
    assertThat(http.move(game, "up").statusCode()).isEqualTo(400);
    for (String path : Iterables.concat(List.of(game), PonyPaths.PICTURES)) {
      HttpResponse<String> reply = http.get(path);
      assertThat(reply.statusCode()).isEqualTo(200);
      assertThat(reply.headers().firstValue("Access-Control-Allow-Origin")).contains("*");
    }
  }

  @Test
  void forwardsNothingElse() throws Exception {
    for (String path :
        List.of(
            "/api/games",
            "/other.jpg",
            PonyPaths.CREATE + "/a.b",
            PonyPaths.CREATE + "/a%3Fb",
            PonyPaths.CREATE + "/a/b")) {
      assertThat(http.get(path).statusCode()).as(path).isIn(404, 405);
    }
    http.send("DELETE", PonyPaths.CREATE + "/a", "");
    http.get(PonyPaths.CREATE + "/a?query=1");

    assertThat(upstream.requests).containsExactly("GET /pony-challenge/maze/a");
  }

  @ParameterizedTest
  @CsvSource({
    "STALL, did not answer",
    "STALL_IN_BODY, did not answer",
    "DROP_REPLY, broke off",
    "REDIRECT, redirect",
    "FLOOD, over the limit"
  })
  void answers502WithTheCause(Fault fault, String cause) throws Exception {
    upstream.onPost.add(fault);
    HttpResponse<String> reply = http.send("POST", PonyPaths.CREATE, Http.SPIKE);

    assertThat(reply.statusCode()).isEqualTo(502);
    assertThat(reply.body()).contains(cause);
    assertThat(upstream.requests).hasSize(1);
  }

  @Test
  void onlyTheUpstreamSaysThatAGameIsGone() throws Exception {
    assertThat(http.get(PonyPaths.CREATE + "/a").body()).isEqualTo(HttpError.UNKNOWN_GAME);
    assertThat(http.get(PonyPaths.CREATE + "/a.b").body()).doesNotContain(HttpError.UNKNOWN_GAME);
  }

  @Test
  void anUpstreamPageArrivesAsText() throws Exception {
    upstream.onGet.add(Fault.PAGE);

    assertThat(http.get(PonyPaths.CREATE + "/a").headers().firstValue("Content-Type").orElseThrow())
        .startsWith("text/plain");
  }
}
