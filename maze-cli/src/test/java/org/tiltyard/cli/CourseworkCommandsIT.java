package org.tiltyard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.ObjectArrays;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The judge and the grader have tests of their own. These show that the commands reach them. */
class CourseworkCommandsIT {
  @TempDir Path folder;

  private String path(String name) {
    return folder.resolve(name).toString();
  }

  @Test
  void checkSavesAWrongCaseThatSolveReplays() throws IOException {
    Solutions.write(folder.resolve("Mine.java"), Solutions.SLIDES);

    Run run =
        Run.of(
            "check",
            path("Mine.java"),
            "--json",
            "--group=examples",
            "--time-factor=60",
            "--save",
            path("case.json"));

    JsonNode result = new ObjectMapper().readTree(run.out());
    assertThat(run.status()).isOne();
    assertThat(result.get("verdict").asText()).isEqualTo("WA");
    assertThat(result.get("explanation").asText())
        .contains("expected " + Run.of("solve", path("case.json")).out().strip());
    assertThat(
            Run.of(
                    "check",
                    path("Mine.java"),
                    "--case",
                    path("case.json"),
                    "--save",
                    path("smaller.json"),
                    "--time-factor=60")
                .out())
        .containsPattern("extra +WA +0/1")
        .doesNotContain("examples");
  }

  @Test
  void checkTellsAProgramHowToSeeTheRightAnswer() {
    Run run =
        Run.of(
            "check",
            "--exec=while read -r line; do echo '{\"found\": false}'; done",
            "--problem=route",
            "--group=examples",
            "--time-factor=60",
            "--save",
            path("case.json"));

    assertThat(run.out()).contains("See the right answer with: tiltyard plan");
  }

  @Test
  void gradeGoesOnWithTheLastSeedUnlessGivenAnother() throws IOException {
    Solutions.write(folder.resolve("in/1001.java"), Solutions.RIGHT);
    Files.writeString(folder.resolve("a.json"), "{weights: {timing: 3}, time_factor: 60}");
    Files.writeString(folder.resolve("class.csv"), "id,name\n1001,One\n1002,Two");
    String[] grade = {
      "grade",
      path("in"),
      "--out",
      path("out"),
      "--assignment",
      path("a.json"),
      "--json",
      "--roster",
      path("class.csv")
    };

    Run first = Run.of(grade);

    assertThat(first.status()).as(first.err()).isZero();
    assertThat(first.err()).contains("no upload was made, since that needs an unedited export");
    assertThat(first.lines().get(0))
        .contains("\"score\": 3, \"max_score\": 3, \"verdict\": \"AC\"");
    assertThat(first.lines().get(1)).contains("missing");
    assertThat(Run.of(grade).err()).containsPattern("seed \\d{19}; 1 of 1 were graded before");
    assertThat(
            Run.of(ObjectArrays.concat(grade, new String[] {"--seed=-1", "--amend"}, String.class))
                .err())
        .contains("0 of 1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "check|either a SOLUTION",
        "check Absent.java|no file or solver named",
        "check walk --group x|the known ones are examples",
        "check walk --memory 1|from 64",
        "check walk --problem route|walk does not solve route; try jump",
        "check walk --assignment ../examples/ring-1.json|there is no field",
        "grade absent|is not a folder",
        "new ..|is not empty"
      })
  void badUsageMeansStatusTwo(String command, String message) {
    Run.assertRefused(command, message);
  }
}
