package org.tiltyard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Lists;
import com.google.common.collect.ObjectArrays;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.runner.internal.catalog.LoadedPlugins;
import org.tiltyard.web.internal.WebServer;
import org.tiltyard.web.internal.playground.Playground;

/** Every command gives a solver one name, and an answer one verdict. */
class CommandsAgreeIT {
  private static final String PROBLEM =
      "{\"maze\": [\"...\"], \"start\": [0, 0], \"events\": [[0, \"right\"]], \"end_time\": 9}";

  @TempDir Path folder;

  private static JsonNode json(String text) throws IOException {
    return new ObjectMapper().readTree(text);
  }

  private Run check(String... arguments) {
    return Run.of(
        ObjectArrays.concat(
            new String[] {
              "check",
              "--json",
              "--group=examples",
              "--time-factor=60",
              "--save=" + folder.resolve("case.json")
            },
            arguments,
            String.class));
  }

  /** Returns each solver's verdict. Only one small sweep is measured. */
  private Map<String, String> bench(List<String> arguments) throws IOException {
    List<String> words =
        Lists.newArrayList(
            "bench", "--json", "--quick", "--sweep=side=10..40", "--out=" + folder.resolve("out"));
    words.addAll(arguments);
    Run run = Run.of(words.toArray(String[]::new));
    assertThat(run.status()).as(run.err()).isLessThan(2);
    Map<String, String> verdicts = new HashMap<>();
    json(run.out())
        .get("solvers")
        .forEach(
            solver -> verdicts.put(solver.get("name").asText(), solver.get("verdict").asText()));
    return verdicts;
  }

  private static JsonNode post(WebServer server, String solver) throws Exception {
    String body =
        "{\"board\": {\"maze\": [\"...\"]}, \"start\": \"0,0\", \"events\": [[\"0\", \"right\"]],"
            + " \"end_time\": \"9\", \"solver\": \""
            + solver
            + "\"}";
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(server.address() + "/api/playground/tilt/solve"))
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString(body))
            .build();
    return json(
        HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString()).body());
  }

  private static WebServer serve(List<Path> plugins) throws IOException {
    return WebServer.hosting(
        "127.0.0.1", 0, 1, 10, false, new Playground(new LoadedPlugins(plugins, ProblemKind.TILT)));
  }

  @Test
  void aProgramsOddLinesGetOneVerdict() throws IOException {
    Map<String, String> expected = new HashMap<>();
    Map.of("s/[][,]//g", "AC", "y/[]/()/", "AC", "s/^/at /", "WA")
        .forEach(
            (edit, verdict) ->
                expected.put(
                    "python3 ../examples/exec-solver.py | while read -r line; do echo \"$line\" |"
                        + " sed '"
                        + edit
                        + "'; done",
                    verdict));
    List<String> arguments = Lists.newArrayList("--solver=jump");
    for (String command : expected.keySet()) {
      assertThat(json(check("--exec", command).out()).get("verdict").asText())
          .isEqualTo(expected.get(command));
      arguments.add("--exec=" + command);
    }

    assertThat(bench(arguments)).containsAllEntriesOf(expected);
  }

  @Test
  void aFunctionsOddAnswersGetOneVerdict() throws Exception {
    String right =
        Files.readString(Path.of("../examples/exec-solver.py")).replace("ball_position", "right");
    Map<String, String> results =
        Map.of(
            "tuple.py",
            "(row, col)",
            "lazy.py",
            "iter([row, col])",
            "text.py",
            "f'{row} {col}'",
            "floats.py",
            "[row + 0.0, col]");
    List<Path> files = new ArrayList<>();
    for (String name : results.keySet()) {
      files.add(
          Files.writeString(
              folder.resolve(name),
              right
                  + "\ndef ball_position(*problem):\n    row, col = right(*problem)\n    return "
                  + results.get(name)
                  + "\n"));
    }
    Path problem = Files.writeString(folder.resolve("problem.json"), PROBLEM);
    List<String> arguments =
        Lists.newArrayList("--count", "--solver=" + String.join(",", results.keySet()));
    files.forEach(file -> arguments.add(file.toString()));

    Map<String, String> benched = bench(arguments);
    try (WebServer server = serve(files)) {
      for (Path file : files) {
        String name = file.getFileName().toString();
        boolean isRight = name.matches("tuple.py|lazy.py");
        assertThat(benched).containsEntry(name, isRight ? "AC" : "WA");
        assertThat(json(check(file.toString()).out()).get("verdict").asText())
            .isEqualTo(benched.get(name));
        assertThat(
                Run.of("solve", problem.toString(), "--plugins=" + file, "--solver=" + name)
                    .status())
            .isEqualTo(isRight ? 0 : 1);
        assertThat(post(server, name).get("right").asBoolean()).isEqualTo(isRight);
      }
    }
  }

  @Test
  void solversThatShareANameAreCalledTheSameEverywhere() throws Exception {
    Path dup = Files.createDirectory(folder.resolve("dup"));
    Files.writeString(dup.resolve("A.java"), Solutions.java(Solutions.RIGHT).replace("Mine", "A"));
    Files.writeString(
        dup.resolve("B.java"), Solutions.java("return p.start();").replace("Mine", "B"));
    Files.writeString(
        dup.resolve("C.java"),
        Solutions.java(Solutions.RIGHT).replace("Mine", "C").replace("mine", "jump"));
    Map<String, String> expected = Map.of("mine", "AC", "dup:mine", "WA", "dup:jump", "AC");

    assertThat(
            bench(
                List.of(
                    "--count", "--solver=" + String.join(",", expected.keySet()), dup.toString())))
        .isEqualTo(expected);
    String listed = Run.of("list", "--json", "--plugins=" + dup).out();
    String checked = check(dup.toString()).out();
    try (WebServer server = serve(List.of(dup))) {
      for (String name : expected.keySet()) {
        String report =
            "{\"verdict\": \"" + expected.get(name) + "\", \"solver\": \"" + name + "\"";
        assertThat(listed).contains("\"name\": \"" + name + "\"");
        assertThat(checked).contains(report);
        assertThat(check(name, "--plugins=" + dup).out()).startsWith(report);
        assertThat(post(server, name).get("right").asBoolean())
            .isEqualTo(expected.get(name).equals("AC"));
      }
    }
  }
}
