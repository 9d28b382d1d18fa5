package org.tiltyard.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A {@code tiltyard serve} in a process of its own, asked over HTTP alone. */
final class Server implements Transcript.Responder, AutoCloseable {
  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Process process;
  private final String address;
  private String newestGame = "";

  Server() throws IOException {
    process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                // The server lives for seconds, so the optimising compiler would only slow it.
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                "org.tiltyard.cli.Main",
                "serve",
                "--host=127.0.0.1",
                "--port=0",
                "--seed=1")
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    address = requireNonNull(process.inputReader(UTF_8).readLine(), "serve printed no address");
  }

  String address() {
    return address;
  }

  /** Takes a method, a path in which {@code {id}} is the newest game, and perhaps a body. */
  @Override
  public List<String> factsOf(String request) throws IOException, InterruptedException {
    List<String> parts = Splitter.on(' ').limit(3).splitToList(request);
    URI uri = URI.create(address + parts.get(1).replace("{id}", newestGame));
    HttpResponse<String> reply =
        client.send(
            HttpRequest.newBuilder(uri)
                .method(
                    parts.get(0), HttpRequest.BodyPublishers.ofString(Iterables.get(parts, 2, "")))
                .build(),
            HttpResponse.BodyHandlers.ofString());
    List<String> facts = new ArrayList<>(List.of("status " + reply.statusCode()));
    if (reply.body().isEmpty()) {
      return facts;
    }
    String type = reply.headers().firstValue("Content-Type").orElse("").replaceFirst(";.*", "");
    facts.add("content " + type);
    // The description of the API is a document, whose layout is OpenAPI's to promise.
    if (type.equals("application/json") && !uri.getPath().equals("/openapi.json")) {
      JsonNode json = Json.parse(reply.body());
      newestGame = json.path("maze_id").asText(newestGame);
      facts.addAll(Json.types(json));
    }
    return facts;
  }

  @Override
  public void close() {
    process.descendants().forEach(ProcessHandle::destroy);
    process.destroy();
    process.onExit().join();
  }
}
