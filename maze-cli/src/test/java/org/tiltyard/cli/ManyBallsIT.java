package org.tiltyard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ObjectArrays;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each form of solution to the problems balls and sink, through the tools that start processes. */
class ManyBallsIT {
  private static final String EXAMPLE = Run.example("solvers/many_balls.py");

  @TempDir Path folder;

  private Run check(String... arguments) {
    String[] common = {
      "check",
      "--seed",
      "1",
      "--time-factor",
      "30",
      "--save",
      folder.resolve("case.json").toString()
    };
    return Run.of(ObjectArrays.concat(common, arguments, String.class));
  }

  @ParameterizedTest
  @CsvSource({"balls, python, solve", "sink, python, plan"})
  void aStarterGetsASmallCaseThatTheCommandAnswers(
      String problem, String language, String command) {
    String starter = folder.resolve("starter").toString();
    Run.of("new", starter, "--problem", problem, "--language", language);

    Run judged = check(starter, "--problem", problem, "--group", "trains");

    assertThat(judged.out()).contains("WA", "The smallest wrong case found");
    assertThat(Run.of(command, folder.resolve("case.json").toString()).out())
        .matches("(?s)1 (ball|tilt).*");
  }

  @Test
  void aPythonFunctionIsJudgedAndAnswersBesideTheBuiltInSolvers() {
    String problem =
        Run.of("generate", "balls", "--holes", "1", "--period", "60", "--seed", "1").out();

    assertThat(check(EXAMPLE, "--group", "repeat,trains,holes").out())
        .startsWith("many_balls.py: AC");
    assertThat(
            Run.withInput(
                    problem,
                    "solve",
                    "-",
                    "--plugins",
                    EXAMPLE,
                    "--solver",
                    "many_balls.py,jump",
                    "--count",
                    "--json")
                .out())
        .contains("\"agree\": true")
        .containsPattern("many_balls.py.*\"operations\".*jump.*\"operations\"");
  }

  @Test
  void aJavaClassAndAProgramAreJudged() throws IOException {
    Path none =
        Files.writeString(
            folder.resolve("None.java"),
            """
            import org.tiltyard.model.*;
            public class None implements org.tiltyard.api.SinkPlanner {
              public String name() { return "none"; }
              public SinkAnswer plan(SinkProblem problem) { return SinkAnswer.noPlan(0); }
            }
            """);
    String program = "while read -r line; do echo '{\"found\": true, \"letters\": \"RDLU\"}'; done";

    assertThat(check(none.toString(), "--group", "one-ball").out())
        .contains("it found no plan, but");
    assertThat(check("--exec", program, "--problem", "sink", "--group", "one-ball").out())
        .contains("its plan \"RDLU\"");
    assertThat(check("jump", "--problem", "sink").status()).isZero();
    assertThat(check("jump", "--problem", "balls").status()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"balls, operations", "sink, expanded"})
  void benchCountsOnesOwnFile(String problem, String measure) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("own.json"), Run.of("generate", problem, "--seed", "1").out());
    Path out = folder.resolve("results");

    Run run =
        Run.of(
            "bench",
            "--count",
            "--problem",
            problem,
            "--solver",
            "jump",
            "--workload",
            file.toString(),
            "--out",
            out.toString());

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(out.resolve("measurements.csv"))
        .content()
        .containsPattern("jump,.*own.json.*," + measure + ",[1-9]");
  }
}
