package org.tiltyard.web.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpResponse;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlaygroundRoutesTest {
  private static WebServer server;
  private static Http http;

  @BeforeAll
  static void start() throws IOException {
    server = Http.host(10);
    http = new Http(server);
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  private static HttpResponse<String> post(String route, String body) throws Exception {
    return http.send("POST", "/api/playground/" + route, body);
  }

  /** The JDK's client does not let a caller choose the Host header. */
  private static String head(String path, String headers) throws IOException {
    try (Socket socket =
        new Socket(InetAddress.getLoopbackAddress(), URI.create(server.address()).getPort())) {
      socket.setSoTimeout(60_000);
      socket
          .getOutputStream()
          .write(
              ("GET "
                      + path
                      + " HTTP/1.1\r\n"
                      + headers.replace("|", "\r\n")
                      + "\r\nConnection: close\r\n\r\n")
                  .getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "/tilt, Host: localhost:1, 200",
    "/tilt, Host: [::1]:1, 200",
    "/tilt, Host: other.example, 403",
    "/files/tilt/main.js, Host: 127.0.0.1.other.example, 403",
    "/api/playground/setup, Host: localhost:1|Origin: http://localhost:1, 200",
    "/api/playground/setup, Host: localhost:1|Origin: http://localhost:2, 403",
    "/api/games, Host: localhost|Sec-Fetch-Site: cross-site, 403",
    "/files/tilt/page.html, Host: localhost, 404"
  })
  void servesOnlyItsOwnPages(String path, String headers, int status) throws IOException {
    assertThat(head(path, headers))
        .startsWith("HTTP/1.1 " + status)
        .contains("Content-Security-Policy: default-src 'none'")
        .doesNotContain("Access-Control");
  }

  @Test
  void refusesWhatIsTooLarge() throws Exception {
    assertThat(post("read", ".".repeat((8 << 20) + 1)).statusCode()).isEqualTo(413);
    assertThat(post("read", ".".repeat(1501)).body()).contains("limit of 1500");
    assertThat(post("tilt/events", "{\"count\": 100001}").body())
        .contains("\"field\":\"count\"", "100000");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "null",
        "[",
        "[1]",
        "{}",
        "{\"board\": 7}",
        "{\"board\": {\"maze\": [\"...\"]}, \"events\": {\"a\": 1}}"
      })
  void nonsenseIsBadInputOnEveryRoute(String body) throws Exception {
    for (String route :
        List.of(
            "generate",
            "tilt/trajectory",
            "tilt/file",
            "tilt/events",
            "tilt/solve",
            "tilt/count",
            "chase/odds",
            "chase/advice",
            "route/best",
            "route/try",
            "route/file",
            "route/generate",
            "route/solve",
            "route/explore")) {
      assertThat(post(route, body).statusCode()).as(route).isEqualTo(400);
    }
  }

  @Test
  void readsAProblemAMazeOrATable() throws Exception {
    assertThat(
            post("read", "Input: maze = [\".\"], start = [0, 0], events = [], end_time = 1e18")
                .body())
        .contains("\"end_time\":\"1000000000000000000\"");
    assertThat(post("read", "#.\n..").body()).contains("\"start\":\"0,1\"");
    assertThat(post("read", "[\n  [\n    5,\n    \"left\"\n  ]\n]").body())
        .startsWith("{\"events\":[[\"5\",\"left\"]]");
    assertThat(post("read", "time;state\n5;Left").body())
        .isEqualTo(
            "{\"events\":[[\"5\",\"left\"]],\"note\":\"It is a table of events, so the maze, the"
                + " start and the end time stay as they were.\"}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tilt  | maze = [".."], start = [0, 0], event = [], end_time = 1  | meant \\"events
          tilt  | maze = [".."], strat = [0, 0], events = [], end_time = 1 | meant \\"start
          tilt  | maze = [".."], start = [0, 0], events = []               | no \\"end_time
          tilt  | {"maze": [".."], "start": [0, 0], "evts": [], "end": 1}  | no \\"events
          route | {"maze": [".."], "strat": [0, 0], "goal": [0, 1]}        | meant \\"start
          route | maze = [[0, 0]], start = [0, 0]                          | goal
          """)
  void aProblemThatLacksAFieldIsRefused(String problem, String text, String message)
      throws Exception {
    HttpResponse<String> reply = post("read?problem=" + problem, text);

    assertThat(reply.statusCode()).as(reply.body()).isEqualTo(400);
    assertThat(reply.body()).contains(message);
  }

  @Test
  void whatAFileLeavesOpenIsTold() throws Exception {
    assertThat(post("read?problem=tilt", "#.\n..").body()).contains("a maze alone");
    assertThat(
            post(
                    "read?problem=route",
                    "{\"maze\": [\"..\"], \"start\": [0, 0], \"goal\": [0, 1], \"end_time\": 1}")
                .body())
        .contains("is not used");
    assertThat(post("read?problem=route", "ab\nba").body()).contains("--wall");
    assertThat(post("read?problem=route&legend=--wall+%22a%22+--open+b", "ab\nba").body())
        .contains("[\"#.\", \".#\"]", "no goal");
  }
}
