package org.tiltyard.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.contract.PluginBuilder;
import org.tiltyard.runner.internal.catalog.LoadedPlugins;
import org.tiltyard.web.internal.playground.Playground;

/** The routes that ask a solver, which runs in a child process. */
class PlaygroundSolversIT {
  private static final String PROBLEM =
      "{\"board\": {\"maze\": [\"..\"]}, \"start\": \"0,0\", \"events\": [[\"0\", \"right\"]],"
          + " \"end_time\": \"5\", \"solver\": \"%s\"}";

  @TempDir static Path folder;
  private static WebServer server;
  private static Http http;

  @BeforeAll
  static void start() throws IOException {
    Path plugin =
        new PluginBuilder(folder.resolve("mine"))
            .addSolver("Endless", "endless", "while (true) {}", "")
            .addSolver("Idle", "idle", "return p.start();", "")
            .classes();
    List<Path> plugins = List.of(plugin, folder.resolve("missing.jar"));
    server =
        WebServer.hosting(
            "127.0.0.1",
            0,
            1,
            10,
            false,
            new Playground(new LoadedPlugins(plugins, ProblemKind.TILT)));
    http = new Http(server);
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  private static HttpResponse<String> post(String route, String body) throws Exception {
    return http.send("POST", "/api/playground/" + route, body);
  }

  @Test
  void aPluginThatNeverReturnsIsStoppedAndTheNextOneAnswers() throws Exception {
    assertThat(http.get("/api/playground/setup").body()).contains("\"endless\",\"idle\"");
    assertThat(post("tilt/solve", PROBLEM.formatted("endless")).body())
        .contains("failure", "took over 5.00 s");
    assertThat(post("tilt/solve", PROBLEM.formatted("idle")).body())
        .contains("it answered [0, 0], not [0, 1]\",\"right\":false");
    assertThat(post("tilt/solve", PROBLEM.formatted("../mine.jar")).statusCode()).isEqualTo(400);
  }

  @Test
  void theBestPlanIsTheDefaultPlannersAndAnswersAreCounted() throws Exception {
    String puzzle =
        "{\"board\": {\"maze\": [\"....\", \".#..\", \"....\"]}, \"start\": \"0,0\", \"goals\":"
            + " \"2,3\", \"moves\": \"steer\", \"arrive\": \"pass\", \"minimize\": \"cells\","
            + " \"solver\": \"jump\"}";
    JsonNode best = new ObjectMapper().readTree(post("route/best", puzzle).body());

    assertThat(post("route/solve", puzzle).body())
        .contains(best.get("tilts") + " tilts, 5 cells")
        .containsPattern("\"operations\":[1-9]");
  }

  @ParameterizedTest
  @CsvSource({"balls, '0 balls, 2 fallen'", "sink, 1 tilt"})
  void solversOfManyPiecesAreChecked(String problem, String answer) throws Exception {
    String pieces =
        PROBLEM
            .formatted("jump")
            .replace("..", "...")
            .replace("\"0,0\"", "\"0,0; 0,1\", \"holes\": \"0,2\", \"goals\": \"0,2\"");

    assertThat(post(problem + "/solve", pieces).body()).contains(answer, "\"right\":true");
  }
}
