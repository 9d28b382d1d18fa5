package org.tiltyard.web.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.PonyState;
import org.tiltyard.io.SavedGames;
import org.tiltyard.io.TextInput;
import org.tiltyard.model.ChaseReplay;
import org.tiltyard.runner.internal.catalog.LoadedPlugins;
import org.tiltyard.web.internal.playground.Playground;
import org.tiltyard.web.internal.pony.PonyPaths;

/** A plain client, such as an outside program would use. */
final class Http {
  static final String SPIKE =
      "{\"maze-width\": 15, \"maze-height\": 16, \"maze-player-name\": \"spike\"}";

  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private static WebServer shared;

  private final String base;

  Http(WebServer server) {
    base = server.address();
  }

  static WebServer host(int maxGames) throws IOException {
    return WebServer.hosting("127.0.0.1", 0, 1, maxGames, false, playground());
  }

  /** Returns the one server that tests share, since each server warms up solvers of its own. */
  static synchronized WebServer shared() throws IOException {
    if (shared == null) {
      shared = host(1000);
    }
    return shared;
  }

  static Playground playground() {
    return new Playground(new LoadedPlugins(List.of(), ProblemKind.TILT));
  }

  HttpResponse<String> send(String method, String path, String body)
      throws IOException, InterruptedException {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(base + path))
            .header("Content-Type", "application/json; charset=utf-8")
            .timeout(Duration.ofMinutes(2))
            .header("Accept", "application/json")
            .method(method, HttpRequest.BodyPublishers.ofString(body))
            .build();
    return CLIENT.send(request, HttpResponse.BodyHandlers.ofString());
  }

  HttpResponse<String> get(String path) throws IOException, InterruptedException {
    return send("GET", path, "");
  }

  JsonNode json(String path) throws IOException, InterruptedException {
    return new ObjectMapper().readTree(get(path).body());
  }

  /** Returns the new game's path. */
  String create(String body) throws IOException, InterruptedException {
    HttpResponse<String> reply = send("POST", PonyPaths.CREATE, body);
    assertThat(reply.statusCode()).as(reply.body()).isEqualTo(200);
    return PonyPaths.CREATE
        + "/"
        + new ObjectMapper().readTree(reply.body()).get("maze_id").asText();
  }

  HttpResponse<String> move(String game, Object direction)
      throws IOException, InterruptedException {
    return send("POST", game, "{\"direction\": \"" + direction + "\"}");
  }

  PonyState state(String game) throws IOException, InterruptedException {
    return PonyState.read(body(game));
  }

  ChaseReplay replay(String game) throws IOException, InterruptedException {
    return SavedGames.read(body(game.replace(PonyPaths.CREATE, "/api/games") + "/replay"));
  }

  private TextInput body(String path) throws IOException, InterruptedException {
    return TextInput.of(path, new ByteArrayInputStream(get(path).body().getBytes(UTF_8)));
  }
}
