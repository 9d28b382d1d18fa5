package org.tiltyard.judge.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.catalog.Loaded;
import org.tiltyard.runner.internal.catalog.SolverCatalog;
import org.tiltyard.runner.internal.language.Language;
import org.tiltyard.runner.internal.sandbox.Runtimes;
import org.tiltyard.runner.internal.starter.Starter;

/** A file that runs on its author's machine is judged as it runs there. */
class NamedFilesIT {
  private static final Judge EXAMPLES = Judging.of(ProblemKind.TILT, "examples");

  @TempDir Path folder;
  @TempDir Path scratch;

  private String runtime = "";

  private String right(Language language) throws IOException {
    String program =
        switch (language) {
          case JAVA -> "java";
          case PYTHON -> "python3";
          case CPP -> "c++";
          case JAVASCRIPT -> "node";
        };
    assumeTrue(!Runtimes.onPath(program).isEmpty());
    return Files.readString(Starter.writeFinished(scratch, language));
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private String check(Path path) throws IOException {
    try (SolverCatalog catalog = new SolverCatalog(Judging.AMPLE, ProblemKind.TILT)) {
      Loaded loaded = Iterables.getOnlyElement(catalog.addPath(path));
      runtime = loaded.runtime();
      return Judging.text(
          Iterables.getOnlyElement(EXAMPLES.judge("it", loaded, catalog.processes())));
    }
  }

  @Test
  void pythonBringsAModuleWhoseOwnSolverIsNotJudged() throws IOException {
    write("lib/walk.py", right(Language.PYTHON));
    write("notes.py", "");
    Path file =
        write(
            "mine.py",
            """
            import os
            from lib import walk
            assert not os.path.exists("notes.py")
            def ball_position(*problem): return walk.ball_position(*problem)
            """);

    assertThat(check(file)).startsWith("mine.py: AC");
    assertThat(runtime).matches("Python 3\\.\\d+\\.\\S+");
    // In a class's folder, the neighbours are classmates' work.
    assertThat(Judging.ofFile(EXAMPLES, file).verdict()).isEqualTo(Verdict.RTE);
  }

  @Test
  void javaBringsAClassWhoseOwnSolverIsNotJudged() throws IOException {
    Solutions.write(folder.resolve("Mine.java"), Solutions.RIGHT);
    write("Broken.java", "class Broken { oops }");
    Path file =
        write(
            "Child.java",
            "public class Child extends Mine { public String name() { return \"child\"; } }");

    assertThat(check(file)).startsWith("child: AC").doesNotContain("Broken");
    assertThat(runtime).isEqualTo("Java " + System.getProperty("java.version"));
  }

  @Test
  void javaScriptBringsAModule() throws IOException {
    write("walk.js", right(Language.JAVASCRIPT) + "\nmodule.exports = ballPosition;");
    Path file =
        write("mine.js", "function ballPosition(...all) { return require('./walk')(...all); }");

    assertThat(check(file)).startsWith("mine.js: AC");
    assertThat(runtime).matches("Node \\d+\\.\\d+\\.\\d+");
  }

  @Test
  void cppBringsAHeaderAndItsSource() throws IOException {
    write("zero.h", "int zero();");
    write("zero.cpp", "int zero() { return 0; }");
    write("other.cpp", "int main() { oops }");
    String source = right(Language.CPP).replace("std::size_t at = 0", "std::size_t at = zero()");

    assertThat(check(write("mine.cpp", "#include \"zero.h\"\n" + source)))
        .startsWith("mine.cpp: AC");
  }

  @Test
  void aCppFunctionMayUseTheStandardLibrarysNames() throws IOException {
    String program = right(Language.CPP);
    String function = program.substring(0, program.indexOf("// The rest reads"));

    assertThat(check(write("mine.cpp", function + "struct queue {}; queue waiting;")))
        .startsWith("mine.cpp: AC");
  }

  @Test
  void ownModulesGoBeforeStandardOnesExceptThoseThatPythonStartsWith() throws IOException {
    StringBuilder imports = new StringBuilder("import abc, time\nassert abc.ABC and time.sleep\n");
    write("abc.py", "");
    write("time.py", "");
    for (String name :
        List.of("queue", "heapq", "json", "random", "ast", "inspect", "base64", "statistics")) {
      write(name + ".py", "OWN = True");
      imports.append("from ").append(name).append(" import OWN\n");
    }
    Path file = write("solution.py", imports + right(Language.PYTHON));

    assertThat(check(folder)).startsWith("solution.py: AC");
    assertThat(check(file)).startsWith("solution.py: AC");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "import unittest\nunittest.main()",
        "raise SystemExit\ndef ball_position(*problem): pass",
        "import absent_library, string\nassert string.digits",
        "from absent_library.plots import draw as show"
      })
  void pythonIsJudgedPastAnExitOrAnUnusedImport(String ending) throws IOException {
    assertThat(check(write("mine.py", right(Language.PYTHON) + ending))).startsWith("mine.py: AC");
  }

  @Test
  void aMissingImportThatIsNeededIsNamed() throws IOException {
    assertThat(check(write("a.py", right(Language.PYTHON) + "import absent\nprint(absent)")))
        .contains("RTE", "No module named 'absent'");
    assertThat(check(write("b.py", "from absent import ball_position")))
        .contains("RTE", "No module named 'absent'");
    assertThat(check(write("C.java", "import absent.Thing;" + Solutions.java("Thing thing;"))))
        .contains("CE", "package absent does not exist");
  }

  @Test
  void javaIsJudgedPastAnUnusedImport() throws IOException {
    String imports = "import javafx.util.Pair; import absent.*;\nimport static absent.A.b;\n";

    assertThat(check(write("Mine.java", imports + Solutions.java(Solutions.RIGHT))))
        .startsWith("mine: AC");
  }

  @Test
  void annotationsAreNeverEvaluatedByTheJudge() throws IOException {
    String source =
        """
        import sys
        if sys.version_info >= (3, 14):
            class Board:
                rows: Absent
            def simulate(maze: Absent, start, events, end): return _walk(maze, start, events, end)
        """;
    String walk = right(Language.PYTHON).replace("ball_position", "_walk");

    assertThat(check(write("mine.py", source + walk))).startsWith("mine.py: AC");
  }

  @Test
  void aSourceSavedAsText() throws IOException {
    assertThat(check(write("mine.py.txt", right(Language.PYTHON)))).startsWith("mine.py: AC");
  }

  @Test
  void aCompactSourceFileUnderAnyName() throws IOException {
    assumeTrue(Runtime.version().feature() >= 25);
    String source =
        """
        int[] ballPosition(String[] maze, int[] start, String[][] events, long end) { return start; }
        void main() {}
        """;

    assertThat(check(write("Ball-1.java", source))).startsWith("Ball-1.java: WA");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"rolling\"", "\"[0, 0]\""})
  void debugOutputIsNeverTakenForAnAnswer(String text) throws IOException {
    String source =
        right(Language.CPP)
            .replace("  return start;", "std::cout << " + text + " << std::endl; return start;");

    assertThat(check(write("mine.cpp", source)))
        .contains("WA", "debug output belongs on standard error")
        .containsPattern("answered (rolling, which is not a cell|with two lines)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          CPP | a.cpp | struct Solution { bool hasPath(int m, int s, int d) { return true; } };
          CPP | a.cpp | int shortestDistance(int m, int s, int d) { return 0; } int main() {}
          JAVASCRIPT | a.js | var findShortestWay = function (maze, ball, hole) {};
          """)
  void leetCodeInAnotherLanguageIsToldWhichWork(Language language, String name, String source)
      throws IOException {
    right(language);

    assertThat(check(write(name, source)))
        .contains("CE", "LeetCode's functions need Java or Python")
        .doesNotContain("ballPosition");
  }
}
