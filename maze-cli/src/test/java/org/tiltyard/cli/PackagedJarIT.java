package org.tiltyard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.contract.PluginBuilder;

/** The jar as users run it, in a process of its own. */
class PackagedJarIT {
  private static final Path JAR = Path.of("target/tiltyard.jar").toAbsolutePath();
  private static final String RING =
      Path.of(Run.example("ring-1.json")).toAbsolutePath().toString();

  @TempDir Path folder;

  private ProcessBuilder command(Path jar, String... arguments) {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-jar",
                jar.toString()));
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command)
        .directory(folder.toFile())
        .redirectError(folder.resolve("err").toFile());
  }

  private Run run(Path jar, String... arguments) throws IOException, InterruptedException {
    Process process = command(jar, arguments).start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Run(process.waitFor(), out, Files.readString(folder.resolve("err")));
  }

  @Test
  void runsAPluginCompiledJustNow() throws Exception {
    String plugin =
        new PluginBuilder(folder.resolve("my solver"))
            .addSolver("Mine", "jump", "System.out.println(\"debug\"); return new Cell(3, 3);", "")
            .jar()
            .toString();

    Run solved = run(JAR, "solve", RING, "--plugins", plugin, "--solver", "my solver.jar:jump");

    assertThat(solved.lines()).containsExactly("[3, 3]");
    assertThat(solved.err().lines()).containsExactly("debug");
    assertThat(run(JAR, "list", "--plugins", plugin).out())
        .contains("jump (default)", "my solver.jar:jump");
    assertThat(run(JAR, "--version").out()).matches("tiltyard \\d+\\.\\d+\\.\\d+\\R");
  }

  @Test
  void benchmarksARightPluginAndNotAWrongOne() throws Exception {
    Path plugin =
        new PluginBuilder(folder.resolve("mine"))
            .addSolver("Right", "ri\\\"ght", Solutions.RIGHT, "")
            .addSolver("Wrong", "wrong", "return p.start();", "")
            .jar();
    Path hanging =
        Files.writeString(
            folder.resolve("Late.java"),
            Solutions.java("while (p.maze().rows() == 500) {} " + Solutions.RIGHT));

    Run run =
        run(
            JAR,
            "bench",
            "--quick",
            hanging.toString(),
            "--plugins",
            plugin.toString(),
            "--solver",
            "ri\"ght,wrong,mine");

    assertThat(run.status()).as(run.err()).isEqualTo(1);
    assertThat(run.out())
        .containsPattern("ri\"ght +\\d.* AC +[\\d.]+ [mu]s")
        .containsPattern("wrong +WA +no time");
    assertThat(folder.resolve("bench-results/results.csv"))
        .content(UTF_8)
        .contains("stopped after", "a smaller size was too slow");
    JsonNode results =
        new ObjectMapper().readTree(folder.resolve("bench-results/jmh.json").toFile());
    assertThat(results.findValuesAsText("solver")).containsOnly("floor", "ri\"ght", "mine");
    assertThat(run(JAR, "bench", "--from", "bench-results/results.json", "--out", "again").out())
        .isEqualTo(run.out());
    assertThat(folder.resolve("again/report.html"))
        .hasSameBinaryContentAs(folder.resolve("bench-results/report.html"));
  }

  @Test
  void worksWithASolversJarDeleted() throws Exception {
    Path lib = Files.createDirectory(folder.resolve("lib"));
    try (Stream<Path> jars = Files.list(JAR.resolveSibling("lib"))) {
      for (Path jar : jars.filter(jar -> !jar.toString().contains("solver-jump")).toList()) {
        Files.copy(jar, lib.resolve(jar.getFileName()));
      }
    }

    assertThat(run(Files.copy(JAR, folder.resolve("tiltyard.jar")), "solve", RING).lines())
        .containsExactly("[1, 5]");
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void answersEachLineBeforeTheNextIsSent() throws Exception {
    Process process = command(JAR, "solve", "-").start();
    try (Writer problems = process.outputWriter(UTF_8)) {
      for (int end = 0; end < 3; end++) {
        problems.write(
            "{\"maze\": [\"...\"], \"start\": [0, 0], \"events\": [[0, \"right\"]], \"end_time\": "
                + end
                + "}\n");
        problems.flush();
        assertThat(process.inputReader(UTF_8).readLine()).isEqualTo("[0, " + end + "]");
      }
    }
    assertThat(process.waitFor()).isZero();
  }
}
