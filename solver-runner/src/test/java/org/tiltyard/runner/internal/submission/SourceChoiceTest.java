package org.tiltyard.runner.internal.submission;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.runner.internal.language.Language;
import org.tiltyard.runner.internal.starter.Starter;

class SourceChoiceTest {
  private static final String TEST =
      "import org.junit.Test; class Check { int[] ballPosition() {} }";

  @TempDir Path folder;

  /** Takes each file's name, and then its text. */
  private SourceChoice among(String... namesAndTexts) throws IOException {
    List<Path> files = new ArrayList<>();
    for (int at = 0; at < namesAndTexts.length; at += 2) {
      files.add(Files.writeString(folder.resolve(namesAndTexts[at]), namesAndTexts[at + 1]));
    }
    return SourceChoice.of(new Sources(folder, files));
  }

  @Test
  void javaThatIsOnlyTestsYieldsToAnotherLanguage() throws IOException {
    SourceChoice choice = among("Check.java", TEST, "package-info.java", "", "a.py", "x = 1");

    assertThat(choice.language()).contains(Language.PYTHON);
    assertThat(choice.files()).containsExactly(folder.resolve("a.py"));
    assertThat(choice.notes()).isEmpty();
  }

  @Test
  void aLibraryInACommentOrATextMakesNoTest() throws IOException {
    String source =
        "/* org.junit.Test */ class A { String s = \"org.junit.Test\"; } // org.junit.Test";

    assertThat(among("A.java", source).language()).contains(Language.JAVA);
  }

  @Test
  void theFirstLanguageWithASolverWinsAndTheOthersAreNamed() throws IOException {
    SourceChoice choice =
        among(
            "A.java",
            "class A {}",
            "b.py",
            "def ball_position(): pass",
            "c.js",
            "ballPosition = 1");

    assertThat(choice.notes())
        .containsExactly(
            "A.java was left out: the submission was taken to be in Python",
            "c.js was left out: the submission was taken to be in Python" + SourceChoice.DOUBT);
  }

  @Test
  void oneScriptIsChosenAmongCopiesAndRivals() throws IOException {
    String solver = "ballPosition = 1";
    SourceChoice choice = among("a.js", "", "b (1).js", solver, "b.js", solver, "c.js", solver);

    assertThat(choice.files()).containsExactly(folder.resolve("b.js"));
    assertThat(choice.notes())
        .containsExactly(
            "b (1).js was left out: it is another version of b.js",
            "c.js was left out" + SourceChoice.DOUBT);
  }

  @Test
  void testsAreNoWorkBesideAnUntouchedStarter() throws IOException {
    Starter.write(folder.resolve("in"), ProblemKind.TILT, Language.PYTHON);
    String starter = Files.readString(folder.resolve("in/solution.py"));

    assertThat(among("solution.py", starter, "Check.java", TEST).isOnlyAStarter()).isTrue();
    assertThat(among("solution.py", starter, "main.rs", "").isOnlyAStarter()).isFalse();
  }
}
