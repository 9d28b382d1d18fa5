package org.tiltyard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.contract.PluginBuilder;

/** The archive as users run it, in a process of its own. */
class PackagedJarIT {
  private static final String RING =
      Path.of(Run.example("ring-1.json")).toAbsolutePath().toString();

  @TempDir Path folder;

  private Run run(String... arguments) throws IOException, InterruptedException {
    return Installation.finish(Installation.tiltyard(folder, arguments));
  }

  /** The options come first, and may have spaces in them. */
  private Run runJdkTool(String tool, String words, String... options)
      throws IOException, InterruptedException {
    List<String> command =
        Lists.newArrayList(Path.of(System.getProperty("java.home"), "bin", tool).toString());
    command.addAll(List.of(options));
    command.addAll(Splitter.on(' ').splitToList(words));
    return Installation.finish(Installation.command(folder, command.toArray(String[]::new)));
  }

  @Test
  void runsAPluginCompiledJustNow() throws Exception {
    String plugin =
        new PluginBuilder(folder.resolve("my solver"))
            .addSolver("Mine", "jump", "System.out.println(\"debug\"); return new Cell(3, 3);", "")
            .jar()
            .toString();

    Run solved = run("solve", RING, "--plugins", plugin, "--solver", "my solver.jar:jump");

    assertThat(solved.lines()).containsExactly("[3, 3]");
    assertThat(solved.err().lines()).containsExactly("debug");
    assertThat(run("list", "--plugins", plugin).out())
        .contains("jump (default)", "my solver.jar:jump");
    assertThat(run("--version").out()).matches("tiltyard \\d+\\.\\d+\\.\\d+\\R");
  }

  @Test
  void benchmarksARightPluginAndNotAWrongOne() throws Exception {
    Path plugin =
        new PluginBuilder(folder.resolve("mine"))
            .addSolver("Right", "ri\\\"ght", Solutions.RIGHT, "")
            .addSolver("Wrong", "wrong", "return p.start();", "")
            .jar();

    Run run = run("bench", "--quick", "--plugins", plugin.toString(), "--solver", "ri\"ght,wrong");

    assertThat(run.status()).as(run.err()).isEqualTo(1);
    assertThat(run.out())
        .containsPattern("ri\"ght +\\d.* AC +[\\d.]+ [mu]?s")
        .containsPattern("wrong +WA +no time");
    JsonNode results =
        new ObjectMapper().readTree(folder.resolve("bench-results/jmh.json").toFile());
    assertThat(results.findValuesAsText("solver")).containsOnly("ri%22ght");
    assertThat(run("bench", "--from", "bench-results/results.json", "--out", "again").out())
        .isEqualTo(run.out());
    assertThat(folder.resolve("again/report.html"))
        .hasSameBinaryContentAs(folder.resolve("bench-results/report.html"));
  }

  @Test
  void theJmhJarTimesAPluginByItself() throws Exception {
    Path plugin =
        new PluginBuilder(folder.resolve("my solver"))
            .addSolver("Mine", "mine", Solutions.RIGHT, "")
            .jar();
    Files.copy(Installation.HOME.resolve("benchmarks.jar"), folder.resolve("benchmarks.jar"));

    Run run =
        runJdkTool(
            "java",
            "-Djmh.ignoreLock=true -jar benchmarks.jar TiltBenchmark.cold -p solver=mine,jump"
                + " -p workload=walls5-events9 -f 1 -wi 0 -i 1 -r 10ms -prof gc -rf json",
            "-Dtiltyard.plugins=" + plugin);

    assertThat(run.out()).contains("gc.alloc.rate.norm");
    assertThat(
            new ObjectMapper()
                .readTree(folder.resolve("jmh-result.json").toFile())
                .findValuesAsText("solver"))
        .containsExactly("mine", "jump");
  }

  @Test
  void theJmhJarBuildsAndRunsAUsersBenchmark() throws Exception {
    Files.copy(Installation.HOME.resolve("benchmarks.jar"), folder.resolve("benchmarks.jar"));
    Files.copy(
        Installation.HOME.resolve("examples/benchmark/ReferenceBenchmark.java"),
        folder.resolve("ReferenceBenchmark.java"));
    Files.copy(Path.of(RING), folder.resolve("problems.jsonl"));

    Run built =
        runJdkTool(
            "javac",
            "-cp benchmarks.jar -processorpath benchmarks.jar -d classes ReferenceBenchmark.java");
    Run run =
        runJdkTool(
            "java",
            "-Djmh.ignoreLock=true -cp classes:benchmarks.jar org.openjdk.jmh.Main"
                + " ReferenceBenchmark -f 1 -wi 0 -i 1 -r 10ms");

    assertThat(built.status()).as(built.err()).isZero();
    assertThat(run.out()).containsPattern("ReferenceBenchmark.trajectory +avgt +\\d.* us/op");
  }

  @Test
  void worksWithASolversJarDeleted() throws Exception {
    Path lib = Files.createDirectory(folder.resolve("lib"));
    try (Stream<Path> jars = Files.list(Installation.HOME.resolve("lib"))) {
      for (Path jar : jars.filter(jar -> !jar.toString().contains("solver-jump")).toList()) {
        Files.copy(jar, lib.resolve(jar.getFileName()));
      }
    }

    Files.copy(Installation.HOME.resolve("tiltyard.jar"), folder.resolve("tiltyard.jar"));
    Path launcher =
        Files.copy(
            Installation.LAUNCHER, folder.resolve("tiltyard"), StandardCopyOption.COPY_ATTRIBUTES);

    assertThat(
            Installation.finish(Installation.command(folder, launcher.toString(), "solve", RING))
                .lines())
        .containsExactly("[1, 5]");
  }

  @Test
  void answersEachLineBeforeTheNextIsSent() throws Exception {
    Process process = Installation.tiltyard(folder, "solve", "-").start();
    try (Writer problems = process.outputWriter(UTF_8)) {
      for (int end = 0; end < 3; end++) {
        problems.write(
            "{\"maze\": [\"...\"], \"start\": [0, 0], \"events\": [[0, \"right\"]], \"end_time\": "
                + end
                + "}\n");
        problems.flush();
        assertThat(Installation.nextLine(process)).isEqualTo("[0, " + end + "]");
      }
    }
    assertThat(Installation.statusOf(process)).isZero();
  }

  @Test
  void solveLoadsNothingOfTheServerJmhOrTheJudge() throws Exception {
    ProcessBuilder solve = Installation.tiltyard(folder, "solve", RING);
    solve.environment().put("TILTYARD_OPTS", "-verbose:class");

    assertThat(Installation.finish(solve).out())
        .contains("org.tiltyard.jump.JumpSolver", "[1, 5]")
        .doesNotContain(
            "tiltyard.web",
            "tiltyard.judge",
            "tiltyard.runner",
            "tiltyard.bench",
            "javalin",
            "openjdk.jmh",
            "logback");
  }

  @Test
  void aClosedPipeEndsACommandQuietly() throws Exception {
    assertThat(
            Installation.finish(
                Installation.command(
                    folder, "sh", "-c", "tiltyard generate --size 2000 | head -c 1")))
        .isEqualTo(new Run(0, ".", ""));
  }

  @Test
  void servesThePlaygroundAndLeavesNoSolverBehind() throws Exception {
    Process server = Installation.tiltyard(folder, "serve", "--port", "0").start();
    List<ProcessHandle> solvers;
    try {
      HttpRequest question =
          HttpRequest.newBuilder(
                  URI.create(Installation.nextLine(server) + "/api/playground/tilt/solve"))
              .POST(
                  HttpRequest.BodyPublishers.ofString(
                      "{\"board\": {\"maze\": [\"..\"]}, \"start\": \"0,0\", \"events\": [[0,"
                          + " \"RIGHT\"]], \"end_time\": 1, \"solver\": \"jump\"}"))
              .build();
      assertThat(
              HttpClient.newHttpClient()
                  .send(question, HttpResponse.BodyHandlers.ofString())
                  .body())
          .contains("\"answer\":\"[0, 1]\"");
      solvers = server.descendants().toList();
    } finally {
      server.destroy();
      Installation.statusOf(server);
    }
    assertThat(solvers).isNotEmpty().noneMatch(child -> child.info().command().isPresent());
  }

  @Test
  void anInterruptedCommandLeavesNoPartOfItsFile() throws Exception {
    Process process =
        Installation.tiltyard(
                folder, "generate", "tilt", "--count", "1e9", "--out", "endless.jsonl")
            .start();
    Installation.await("the file is begun", () -> !MoreFiles.listFiles(folder).isEmpty());
    process.destroy();
    Installation.statusOf(process);

    assertThat(folder).isEmptyDirectory();
  }
}
