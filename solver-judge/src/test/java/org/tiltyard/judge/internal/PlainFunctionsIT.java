package org.tiltyard.judge.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.language.Language;
import org.tiltyard.runner.internal.sandbox.Runtimes;
import org.tiltyard.runner.internal.starter.Starter;
import org.tiltyard.runner.internal.tilt.TiltType;

/** Solutions as people have them, which know nothing of Tiltyard. */
class PlainFunctionsIT {
  private static final Path FUNCTIONS = Path.of("src/test/resources/functions");

  @TempDir Path folder;

  private static void assumeRuntime(String file) {
    Map.of(".py", "python3", ".ipynb", "python3", ".js", "node", ".cpp", "c++")
        .forEach(
            (ending, program) ->
                assumeTrue(!file.endsWith(ending) || !Runtimes.onPath(program).isEmpty()));
  }

  private Report judgeTilt(String name, String source) throws IOException {
    assumeRuntime(name);
    Files.writeString(folder.resolve(name), source);
    return Judging.ofFile(Judging.of(ProblemKind.TILT, "examples"), folder);
  }

  private static String function(String name) throws IOException {
    return Files.readString(FUNCTIONS.resolve(name));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "OwnEvent.java",
        "Records.java",
        "Objects2D.java",
        "other_name.py",
        "method.cpp",
        "arrow.js"
      })
  void aTiltFunctionPassesUnchanged(String file) throws IOException {
    Report report = judgeTilt(file, function(file));
    assertThat(Judging.text(report)).startsWith(file + ": AC");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Maze490.java | roll-stop-tilts | return false;\\s*}\\s*}$ | return true; } }
          Maze505.java | roll-stop-cells | a.2. - b.2. | b[2] - a[2]
          maze_499.py | roll-pass-cells | letters . letter, | letter + letters,
          """)
  void aLeetCodeSolutionIsHeldToItsStatement(String file, String group, String right, String wrong)
      throws IOException {
    assumeRuntime(file);
    Judge judge = Judging.of(ProblemKind.ROUTE, group);
    GroupResult result = Judging.ofFile(judge, FUNCTIONS.resolve(file)).groups().get(0);
    assertThat(result.verdict()).isEqualTo(Verdict.AC);
    assertThat(result.declined()).isPositive().isEqualTo(result.cases() - result.passed());

    Report slip =
        Judging.ofFile(
            judge,
            Files.writeString(folder.resolve(file), function(file).replaceFirst(right, wrong)));
    assertThat(slip.verdict()).isEqualTo(Verdict.WA);
    assertThat(slip.counterexample()).doesNotContain("walls", "goals");
    assertThat(Judging.text(slip)).contains("The smallest wrong case found", "it answered");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          A.java | class A { int[] f(String[] m, int[] s, int[][] e, long t) { return s; } } | f(String[], int[], int[][], long)
          a.py | def f(m, s, e): pass | f(m, s, e)
          a.js | function f(m, s, e, t) {} function g(m, s, e, t) {} | g, of 4 parameters
          a.cpp | int f(int m, int s) { return 0; } | f(int m, int s)
          """)
  void aMisfitShowsWhatWasFoundAndWhatWorks(String file, String source, String found)
      throws IOException {
    assertThat(Judging.text(judgeTilt(file, source))).contains("CE", found, "This signature works");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          A.java | class A { int[] f(String[] m, int[] s, String[][] e, long t) { return f(m, s, e, t); } }
          a.py | def ball_position(m, s, e, t): return ball_position(m, s, e, t)
          a.js | function f(m, s, e, t) { return [1 + f(m, s, e, t)]; }
          """)
  void anOverflowIsCalledOne(String file, String source) throws IOException {
    assertThat(Judging.text(judgeTilt(file, source))).contains("RTE", "the stack overflowed");
  }

  @Test
  void aNotebookIsRunCellByCell() throws IOException {
    String notebook =
        new JsonLine()
            .with(
                "cells",
                List.of(
                    new JsonLine().with("source", "Any words.").with("cell_type", "markdown"),
                    new JsonLine()
                        .with("cell_type", "code")
                        .with("source", List.of("%matplotlib inline\n", "import absent_library\n")),
                    new JsonLine()
                        .with("cell_type", "code")
                        .with("source", function("other_name.py"))))
            .toString();
    assertThat(judgeTilt("lab.ipynb", notebook).verdict()).isEqualTo(Verdict.AC);
  }

  @Test
  void anUnusedFileThatDoesNotCompileCostsNothing() throws IOException {
    Files.writeString(folder.resolve("Scratch.java"), "class Scratch { oops }");
    Report report = judgeTilt("Mine.java", Solutions.java(Solutions.RIGHT));
    assertThat(report.verdict()).isEqualTo(Verdict.AC);
    assertThat(report.notes()).singleElement().asString().startsWith("Scratch.java was left out");
  }

  @Test
  void anUntouchedStarterGivesWayToTheRealSolution() throws IOException {
    Starter.write(folder, ProblemKind.TILT, Language.JAVA);
    Report report = judgeTilt("solution.py", function("other_name.py"));
    assertThat(report.verdict()).isEqualTo(Verdict.AC);
    assertThat(report.notes())
        .containsExactly("MySolver.java was left out: it is the untouched starter");
  }

  @Test
  void aRenamedCopyOfAnExampleIsNoted() throws IOException {
    String copy =
        Files.readString(Path.of("../examples/solvers/EachEvent.java"))
            .replace("EachEvent", "Mine")
            .replace("each-event", "mine");
    assertThat(judgeTilt("Mine.java", copy).notes())
        .singleElement()
        .asString()
        .contains("example EachEvent.java");
  }

  @Test
  void aSolverThatKeepsStateGetsTheCasesThatShowIt() throws IOException {
    assumeRuntime(".py");
    String stale =
        function("other_name.py")
            .replace("200_000", "1")
            .replace(
                "    row, col = origin",
                "    grid = vars(sys).setdefault('first', grid)\n    row, col = origin");
    Report report =
        Judging.ofFile(
            Judging.of(ProblemKind.TILT, "walls"),
            Files.writeString(folder.resolve("stale.py"), stale));
    assertThat(Judging.text(report)).contains("The solver keeps state");
    assertThat(TiltType.INSTANCE.read(TextInput.of("saved", report.counterexample()))).hasSize(2);
  }
}
