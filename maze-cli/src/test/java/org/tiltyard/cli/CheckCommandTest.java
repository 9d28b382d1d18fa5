package org.tiltyard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.contract.PluginBuilder;

class CheckCommandTest {
  @TempDir Path folder;

  private JsonNode check(String... arguments) throws IOException {
    List<String> all =
        Lists.newArrayList(
            "check", "--json", "--seed", "1", "--save", folder.resolve("case.json").toString());
    all.addAll(List.of(arguments));
    Run run = Run.of(all.toArray(String[]::new));
    JsonNode result = new ObjectMapper().readTree(run.out());
    assertThat(run.status())
        .as(run.err())
        .isEqualTo(result.path("verdict").asText().equals("AC") ? 0 : 1);
    return result;
  }

  private static List<String> failedGroups(JsonNode result) {
    List<String> failed = new ArrayList<>();
    result
        .get("groups")
        .forEach(
            group -> failed.add(group.get("name").asText() + " " + group.get("verdict").asText()));
    return failed.stream().filter(group -> !group.endsWith(" AC")).toList();
  }

  private String solution(String body) throws IOException {
    return Solutions.write(folder.resolve("Mine.java"), body).toString();
  }

  @Test
  void acceptsARightSolver() throws IOException {
    assertThat(check(solution(Solutions.RIGHT), "--time-factor", "10").get("verdict").asText())
        .isEqualTo("AC");
  }

  @Test
  void aPerSecondSolverFailsOnlyScale() throws IOException {
    assertThat(failedGroups(check("naive"))).containsExactly("scale TLE");
  }

  @Test
  void onlyRunLengthsPassJumping() throws IOException {
    assertThat(failedGroups(check("walk", "--group", "jumping"))).containsExactly("jumping TLE");
    assertThat(failedGroups(check("jump-plain", "--group", "jumping"))).isEmpty();
  }

  @Test
  void aWrongAnswerIsShrunkNamedAndReplayable() throws IOException {
    JsonNode result = check(solution(Solutions.SLIDES), "--group", "bursts", "--time-factor", "10");

    assertThat(result.get("verdict").asText()).isEqualTo("WA");
    assertThat(result.at("/counterexample/events")).hasSize(1);
    assertThat(result.at("/counterexample/end_time").asInt()).isEqualTo(1);
    String answer = Run.of("solve", folder.resolve("case.json").toString()).out().strip();
    assertThat(result.get("explanation").asText())
        .contains("expected " + answer, "second 0: ", "every tilt rolls the ball to the wall");
  }

  @Test
  void aSubmissionCanReachNoBuiltInSolverAndNoReference() throws IOException {
    assertThat(
            check(
                    solution("return Solvers.load().get(TiltSolver.class, \"jump\").solve(p);"),
                    "--group",
                    "examples")
                .at("/groups/0/detail")
                .asText())
        .contains("no solver named \"jump\"");
    assertThat(
            check(solution("return new org.tiltyard.jump.JumpSolver().solve(p);"))
                .get("verdict")
                .asText())
        .isEqualTo("CE");
    String byName =
        "try { Class.forName(\"org.tiltyard.reference.Trajectory\"); } catch (Exception e) { throw"
            + " new Error(e); } return null;";
    assertThat(check(solution(byName), "--group", "examples").at("/groups/0/detail").asText())
        .contains("ClassNotFoundException");
  }

  @Test
  void judgesEachSolverOfAJar() throws IOException {
    Path jar =
        new PluginBuilder(folder.resolve("two"))
            .addSolver("A", "a", Solutions.RIGHT, "")
            .addSolver("B", "b", "return new Cell(-1, 0);", "")
            .jar();
    Run run =
        Run.of(
            "check",
            jar.toString(),
            "--group",
            "examples",
            "--save",
            folder.resolve("case.json").toString());

    assertThat(run.out()).contains("a: AC", "b: WA", "outside the maze");
    assertThat(run.status()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({"shortest, 2", "flee, 1", "optimal, 0"})
  void theBuiltInStrategiesPassTheBarsInTurn(String strategy, int failed) throws IOException {
    assertThat(failedGroups(check(strategy, "--time-factor", "5")))
        .isEqualTo(List.of("evade WA", "best WA").subList(2 - failed, 2));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "check|either a SOLUTION",
        "check Absent.java|no file or solver named",
        "check walk --group x|the known ones are examples",
        "check walk --memory 1|from 64",
        "grade absent|is not a folder",
        "new ..|is not empty"
      })
  void badUsageMeansStatusTwo(String command, String message) {
    Run.assertRefused(command, message);
  }
}
