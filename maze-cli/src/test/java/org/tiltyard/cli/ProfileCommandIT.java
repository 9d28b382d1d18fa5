package org.tiltyard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The README's listing, which {@link DocsIT} runs, is the test of a whole profile. */
class ProfileCommandIT {
  private static final String CASE = Run.example("ring-1.json");

  @TempDir Path folder;

  @Test
  void showsEachRightSolverOfAProjectBesideItsOwnSource() throws IOException {
    Path main = Files.createDirectories(folder.resolve("project/src/main/java"));
    for (String name : new String[] {"right", "wrong"}) {
      Files.writeString(
          Files.createDirectory(main.resolve(name + "-folder")).resolve("Mine.java"),
          ("package " + name + "; // the " + name + " one\n")
              + Solutions.java(name.equals("right") ? Solutions.RIGHT : "return p.start();")
                  .replace("\"mine\"", "\"" + name + "\""));
    }
    Path page = folder.resolve("cost.html");

    Run run = Run.of("profile", folder + "/project", "--case", CASE, "--out", page.toString());

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("wrong has no profile: it answered [1, 1], not [1, 5]");
    assertThat(run.out())
        .containsPattern("4 +\\d+ +\\d+% +8 +ball = ball.step")
        .doesNotContain("O(");
    assertThat(Files.readString(page)).contains("the right one").doesNotContain("the wrong one");
  }

  @Test
  void showsABuiltInSolversSource() {
    assertThat(Run.of("profile", "jump-plain", "--case", CASE).out())
        .contains("public Cell solve(TiltProblem problem) {");
  }

  @Test
  void aPythonSolversLinesAddUpToItsCountAndItsStateIsFound() throws IOException {
    Files.writeString(
        folder.resolve("helper.py"),
        "seen = []\ndef fill():\n    while len(seen) < 100:\n        seen.append(0)\n");
    Files.writeString(
        folder.resolve("mine.py"),
        "import helper\ndef ball_position(*problem):\n    helper.fill()\n    return [1, 5]\n");

    JsonNode json =
        new ObjectMapper()
            .readTree(Run.of("profile", folder.toString(), "--case", CASE, "--json").out());

    assertThat(json.get("terms")).isEmpty();
    assertThat(json.get("keeps_state").asBoolean()).isTrue();
    assertThat(json.get("lines").findValuesAsText("operations"))
        .containsExactly("101", "100", "1", "1");
    assertThat(Run.of("profile", folder.toString(), "--case", CASE).out())
        .containsPattern("100 +100 +49% +4 +seen.append");
    assertThat(Run.of("solve", CASE, "--plugins=" + folder, "--solver=mine.py", "--count").out())
        .contains("call depth 2", "keeps state: 203 operations at first, and 3 when repeated");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          profile                                 | give a SOLUTION
          profile --exec cat                      | only Java and Python can be counted
          profile flee                            | flee solves chase, which cannot be profiled
          profile optimal --problem chase         | solvers for chase cannot be profiled
          profile walk --moves steer              | walk does not solve route
          profile jump --problem tilt --moves roll | they are a route's
          profile walk --out cost.json            | must end in .html
          profile nobody                          | the known solvers are
          """)
  void refusesWhatCannotBeProfiled(String command, String message) {
    Run.assertRefused(command, message);
  }

  @Test
  void refusesCppAndAPageThatIsAnInput() throws IOException {
    Run cpp = Run.of("profile", Files.writeString(folder.resolve("a.cpp"), "").toString());
    Path input = Files.copy(Path.of(CASE), folder.resolve("case.html"));
    Run page = Run.of("profile", "walk", "--case=" + input, "--out=" + input);

    assertThat(cpp.status()).isEqualTo(2);
    assertThat(cpp.err()).contains("only Java and Python");
    assertThat(page.status()).isEqualTo(2);
    assertThat(input).hasSameBinaryContentAs(Path.of(CASE));
  }
}
