package org.tiltyard.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.runner.internal.Confinement;
import org.tiltyard.runner.internal.language.Language;
import org.tiltyard.runner.internal.process.ConfinementProbe;
import org.tiltyard.runner.internal.sandbox.Runtimes;
import org.tiltyard.runner.internal.starter.Starter;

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
  void whereNothingCanConfineOnlyTrustedCodeRuns() throws Exception {
    Solutions.write(folder.resolve("in/a.java"), Solutions.RIGHT);
    Files.writeString(folder.resolve("a.json"), "{weights: {examples: 1}, time_factor: 60}");
    // JNA then finds no native library, and so Landlock cannot be called.
    String noLandlock = "TILTYARD_OPTS=-Djna.nounpack=true";
    assumeTrue(System.getProperty("os.name").equals("Linux"));

    String grade = "grade in --assignment a.json";
    String check = "check in/a.java --assignment a.json";
    String profile = "profile in/a.java --case case.json";
    Files.writeString(
        folder.resolve("case.json"),
        "{\"maze\": [\"..\"], \"start\": [0, 1], \"events\": [], \"end_time\": 1}");

    for (String words : List.of(grade, check, profile, "check walk --plugins in/a.java")) {
      Run refused = runWith(words, noLandlock, "TILTYARD_TRUST=0");
      assertThat(refused.status()).as(words).isEqualTo(3);
      assertThat(refused.out()).contains("WSL", "--run-as", "--trust", "TILTYARD_TRUST");
    }
    assertThat(runWith(grade, noLandlock, "TILTYARD_TRUST=1").status()).isEqualTo(3);
    assertThat(runWith(grade + " --trust", noLandlock).out())
        .contains("0 of 1 were graded before", "AC");
    for (String words : List.of(check, profile)) {
      assertThat(runWith(words + " --trust", noLandlock).status()).as(words).isZero();
      assertThat(runWith(words, noLandlock, "TILTYARD_TRUST=1").status()).as(words).isZero();
    }
    assertThat(runWith("check walk --assignment a.json", noLandlock).status()).isZero();
  }

  @Test
  void theVariableOfTrustLiftsNoConfinementThatHolds() throws Exception {
    assumeTrue(ConfinementProbe.isStopped(Confinement.USUAL), "this system cannot confine");
    Path outside = folder.resolve("outside");
    Files.writeString(
        folder.resolve("a.py"),
        "def ball_position(*arguments):\n    open('" + outside + "', 'w')\n");

    assertThat(runWith("check a.py --group examples --time-factor 60", "TILTYARD_TRUST=1").out())
        .contains("PermissionError");
    assertThat(outside).doesNotExist();
  }

  /** Python stands in for a container's manager: it listens to a filter that allows every call. */
  @Test
  void cppBuildsWhereTheSystemHasASeccompListenerOfItsOwn() throws Exception {
    assumeTrue(System.getProperty("os.name").equals("Linux"));
    assumeTrue(ConfinementProbe.isStopped(Confinement.USUAL) && !Runtimes.onPath("c++").isEmpty());
    Starter.writeFinished(folder, Language.CPP);
    String manager =
        """
        import ctypes, os, subprocess, sys
        libc, allow = ctypes.CDLL(None), ctypes.c_uint64(0x7FFF0000_0000_00_06)
        program = (ctypes.c_uint64 * 2)(1, ctypes.addressof(allow))
        libc.prctl(38, 1, 0, 0, 0)
        assert libc.syscall(317 if os.uname().machine == 'x86_64' else 277, 1, 8, program) >= 0
        subprocess.run([sys.argv[1], 'check', 'solution.cpp', '--group=examples', '--time-factor=60'])
        """;

    assertThat(run("python3", "-c", manager, TILTYARD).out()).contains(": AC");
  }

  private Run runWith(String words, String... variables) throws Exception {
    return run(
        Stream.of(new String[] {"env"}, variables, new String[] {TILTYARD}, words.split(" "))
            .flatMap(Stream::of)
            .toArray(String[]::new));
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
