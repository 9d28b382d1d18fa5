package org.tiltyard.web.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.ImmutableSet;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.TextInput;
import org.tiltyard.model.BallsProblem;
import org.tiltyard.reference.BallsReference;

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
    assertThat(post("chase/odds", "{\"board\": {\"maze\": [\"" + ".".repeat(626) + "\"]}}").body())
        .contains("need at most 625 cells");
    String board = "{\"board\": {\"maze\": [\"..\"]}, ";
    assertThat(post("sink/try", board + "\"start\": \"" + "0,0;".repeat(10_001) + "\"}").body())
        .contains("\"field\":\"start\"", "10001 balls", "limit is 10000,");
    assertThat(post("tilt/file", board + "\"events\": [" + "0,".repeat(100_000) + "0]}").body())
        .contains("100001 events", "limit is 100000,");
  }

  @ParameterizedTest
  @CsvSource({"tilt/main.js, text/javascript", "style/controls.css, text/css"})
  void servesAFileWithItsType(String name, String type) throws Exception {
    assertThat(http.get("/files/" + name).headers().firstValue("Content-Type").orElseThrow())
        .matches(type + "; ?charset=utf-8");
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
            "balls/tilt",
            "balls/solve",
            "sink/try",
            "sink/best",
            "sink/file",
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
  void filesOfManyPiecesOpenOnTheirOwnPage() throws Exception {
    String legend = "&legend=--ball-mark+O+--hole-mark+@+--blocker-mark+B";
    String repeating =
        "{\"maze\": [\"..\"], \"start\": [0, 0], \"events\": [[0, \"up\"]], \"period\": 7,"
            + " \"end_time\": 9}";

    assertThat(post("read?problem=tilt", repeating).body()).contains("\"period\":\"7\"");
    assertThat(post("read?problem=tilt" + legend, "O.@\n#O.").body())
        .contains("\"start\":\"0,0; 1,1\"", "\"holes\":\"0,2\"");
    assertThat(post("read?problem=route" + legend, "O.@\n#B.").body())
        .contains("\"goals\":\"0,2\"", "\"blockers\":\"1,1\"");
    assertThat(post("read?problem=tilt" + legend, "O.@\n#B.").body()).contains("on the route page");
  }

  /** Each tilt must begin as the reference says, and end where the next one begins. */
  @ParameterizedTest
  @CsvSource({"'', 0, 0", "'', 4, 2", "'', 99, 3", "9, 9, 3", "9, 22, 8", "9, 23, 8", "9, 24, 9"})
  void theTiltsOfManyBallsJoinUp(String period, long end, int tilts) throws Exception {
    String fields = "\"events\": [[0, \"right\"], [2, \"down\"], [5, \"left\"]], ";
    String maze = "\"maze\": [\"......\", \"..#...\", \"......\"]";
    String file =
        "{%s, %s%s\"balls\": [[0, 0], [0, 1], [1, 0]], \"end_time\": %%s}"
            .formatted(maze, fields, period.isEmpty() ? "" : "\"period\": 9, ");
    Set<JsonNode> before = null;
    for (int number = 0; number <= tilts; number++) {
      String draft =
          "{\"board\": {%s}, %s\"start\": \"0,0; 0,1; 1,0\", \"period\": \"%s\", \"end_time\": %s, \"number\": %s}"
              .formatted(maze, fields, period, end, number);
      JsonNode tilt = new ObjectMapper().readTree(post("balls/tilt", draft).body());
      BallsProblem until =
          new MazeFileReader(TextInput.of("a test", file.formatted(tilt.get("time").asText())))
              .readBalls()
              .get(0);

      assertThat(tilt.get("tilts").asInt()).isEqualTo(tilts);
      assertThat(until.endTime() == end).isEqualTo(number == tilts);
      assertThat(tilt.get("from").toString())
          .isEqualToIgnoringWhitespace(BallsReference.solve(until).balls().toString());
      if (before != null) {
        assertThat(tilt.get("from")).hasSameElementsAs(before);
      }
      before = ImmutableSet.copyOf(tilt.get("to"));
    }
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
    assertThat(post("read?name=mine.txt", "..\n.").body()).contains("mine.txt, line 2");
    assertThat(post("read?problem=route", "ab\nba").body()).contains("--wall");
    assertThat(post("read?problem=route&legend=--wall+%22a%22+--open+b", "ab\nba").body())
        .contains("[\"#.\", \".#\"]", "no goal");
  }
}
