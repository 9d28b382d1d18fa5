package org.tiltyard.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jar's starter project and autograder, used as a course would. */
class CourseworkIT {
  private static final String TILTYARD = Installation.LAUNCHER.toString();

  @TempDir Path folder;

  private ProcessBuilder command(String... words) {
    ProcessBuilder builder = Installation.command(folder, words).redirectErrorStream(true);
    builder.environment().put("AUTOGRADER_ROOT", folder.toString());
    return builder;
  }

  private Run run(String... words) throws IOException, InterruptedException {
    return Installation.finish(command(words));
  }

  @Test
  void aStarterFailsItsTestUntilItIsFinished() throws Exception {
    run(TILTYARD, "new", "my solver");
    Run unfinished = run("mvn", "-B", "-f", "my solver", "test");
    Path source = folder.resolve("my solver/src/main/java/student/MySolver.java");
    Files.writeString(
        source,
        Files.readString(source)
            .replace("return problem.start();", "TiltProblem p = problem; " + Solutions.RIGHT));
    Run finished = run("mvn", "-B", "-f", "my solver", "package");

    assertThat(unfinished.out()).contains("solvesTheClassicExamples", "BUILD FAILURE");
    assertThat(finished.out())
        .contains("Tests run: 10, Failures: 0", "BUILD SUCCESS")
        .doesNotContain("[WARNING]");
    for (String form : List.of("my solver", "my solver/target/my-solver-1.jar")) {
      assertThat(run(TILTYARD, "check", form, "--group", "walls").out()).startsWith("mine: AC");
    }
  }

  @Test
  void theAutograderKeepsItsSecretsFromTheStudentsCode() throws Exception {
    assumeTrue(
        System.getProperty("user.name").equals("root") && Files.exists(Path.of("/usr/bin/setpriv")),
        "changing user needs root and setpriv");
    Files.writeString(
        folder.resolve("a.json"), "{weights: {examples: 4, timing: 6}, time_factor: 5}");
    run(TILTYARD, "gradescope", "--assignment", "a.json");
    assertThat(run("unzip", "-q", "autograder.zip", "-d", "source").status()).isZero();
    String guard =
        "if (new java.io.File(\"%1$s/source/private/assignment.json\").canRead() || new java.io.File(\"%1$s/results/results.json\").canWrite()) return null;"
            .formatted(folder);
    Solutions.write(folder.resolve("submission/Mine.java"), guard + Solutions.RIGHT);

    Run graded = run("source/run_autograder");

    JsonNode results = new ObjectMapper().readTree(folder.resolve("results/results.json").toFile());
    assertThat(results.get("score").asInt()).as("%s %s", graded.out(), results).isEqualTo(10);
    assertThat(results.at("/leaderboard/1/order").asText()).isEqualTo("asc");
    assertThat(results.at("/tests/1").toString())
        .contains(
            "\"name\":\"timing\",\"score\":6,\"max_score\":6,\"status\":\"passed\"", "visibility");

    // Without Landlock, the account alone keeps the secrets.
    run("env", "JAVA_TOOL_OPTIONS=-Djna.nounpack=true", "source/run_autograder");
    assertThat(folder.resolve("results/results.json")).content().startsWith("{\"score\": 10,");

    Files.delete(folder.resolve("source/tiltyard/tiltyard.jar"));
    run("source/run_autograder");
    assertThat(folder.resolve("results/results.json")).content().contains("did not finish");
  }

  @Test
  void aStoppedRunLeavesNoProcessAndNoFalseGrade() throws Exception {
    Path flag = folder.resolve("looping");
    Solutions.write(folder.resolve("in/a.java"), Solutions.RIGHT);
    Solutions.write(
        folder.resolve("in/b.java"),
        "if (new java.io.File(\"" + flag + "\").mkdir()) while (true) {}" + Solutions.RIGHT);
    Files.writeString(folder.resolve("a.json"), "{weights: {examples: 1}, time_factor: 60}");
    String[] grade = {
      TILTYARD, "grade", "in", "--assignment", "a.json", "--jobs", "1", "--json", "--trust"
    };
    Process process = command(grade).start();
    Installation.await("the submission loops", () -> Files.exists(flag));
    List<ProcessHandle> children = process.descendants().toList();

    process.destroy();
    Installation.statusOf(process);

    assertThat(children).isNotEmpty().noneMatch(child -> child.info().command().isPresent());
    assertThat(run(grade).out()).contains("1 of 2 were graded before").doesNotContain("RTE", "TLE");
  }

  @Test
  void aPythonThatOnlyPrintsAMessageScoresNoOne() throws Exception {
    Path stub =
        Files.writeString(folder.resolve("python"), "#!/bin/sh\necho see the store; exit 49\n");
    assertThat(stub.toFile().setExecutable(true)).isTrue();
    Solutions.write(folder.resolve("in/a.java"), Solutions.RIGHT);
    Files.writeString(folder.resolve("in/b.py"), "def ball_position(*a): pass");

    for (String[] words :
        List.of(new String[] {"grade", "in"}, new String[] {"check", "in/b.py"})) {
      Run run = run("env", "TILTYARD_PYTHON=" + stub, TILTYARD, words[0], words[1]);

      assertThat(run.status()).isEqualTo(3);
      assertThat(run.out()).contains("a right Python solver fails here", "see the store");
    }
    assertThat(folder.resolve("grades/state").toFile().list())
        .containsOnly("seed.json", "assignment.json");
  }

  @Test
  void nothingOutlivesAKilledCheck() throws Exception {
    Path temporary = Files.createDirectory(folder.resolve("tmp"));
    ProcessBuilder builder =
        command(
            TILTYARD,
            "check",
            "--time-factor=60",
            "--exec",
            "touch started; while :; do sleep 1; done");
    builder.environment().put("JDK_JAVA_OPTIONS", "-Djava.io.tmpdir=" + temporary);
    Process check = builder.start();
    Installation.await("the program starts", () -> Files.exists(folder.resolve("started")));
    List<ProcessHandle> children = check.descendants().toList();
    assertThat(temporary).isNotEmptyDirectory();

    check.destroyForcibly();
    Installation.await(
        "the children end",
        () -> children.stream().noneMatch(child -> child.info().command().isPresent()));

    assertThat(temporary).isEmptyDirectory();
  }

  @Test
  void whereNothingCanConfineGradeRefusesAndCheckSaysSo() throws Exception {
    Solutions.write(folder.resolve("in/a.java"), Solutions.RIGHT);
    Files.writeString(folder.resolve("a.json"), "{weights: {examples: 1}, time_factor: 60}");
    // JNA then finds no native library, and so Landlock cannot be called.
    String noLandlock = "TILTYARD_OPTS=-Djna.nounpack=true";
    assumeTrue(System.getProperty("os.name").equals("Linux"));

    Run refused = run("env", noLandlock, TILTYARD, "grade", "in", "--assignment", "a.json");
    Run trusted =
        run("env", noLandlock, TILTYARD, "grade", "in", "--assignment", "a.json", "--trust");
    Run checked = run("env", noLandlock, TILTYARD, "check", "in/a.java", "--assignment", "a.json");

    assertThat(refused.status()).isEqualTo(3);
    assertThat(refused.out()).contains("WSL", "container", "--run-as", "--trust");
    assertThat(trusted.out()).contains("0 of 1 were graded before", "AC");
    assertThat(checked.out()).contains("cannot confine", "mine: AC");
  }

  @Test
  void eachFailedCheckReplacesTheLastCounterexampleButNotAHandWrittenOne() throws Exception {
    Files.writeString(folder.resolve("counterexample.json"), "by hand");
    for (String answer : List.of("[0, 0]", "[0, 1]")) {
      run(
          TILTYARD,
          "check",
          "--group=examples",
          "--time-factor=60",
          "--exec",
          "while read -r line; do echo '" + answer + "'; done");
    }

    assertThat(folder.toFile().list((parent, name) -> name.startsWith("counter")))
        .containsExactly("counterexample.json");
    assertThat(folder.resolve("replaced").toFile().list()).containsExactly("1");
    assertThat(folder.resolve("replaced/1/counterexample.json")).hasContent("by hand");
  }
}
