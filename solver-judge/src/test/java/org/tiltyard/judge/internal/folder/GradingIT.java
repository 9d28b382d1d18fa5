package org.tiltyard.judge.internal.folder;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.InputException;
import org.tiltyard.io.internal.output.Inputs;
import org.tiltyard.judge.internal.Solutions;
import org.tiltyard.judge.internal.assignment.AssignmentFile;
import org.tiltyard.judge.internal.grading.GradingRun;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.runner.internal.Confinement;
import org.tiltyard.runner.internal.language.Language;
import org.tiltyard.runner.internal.process.ConfinementProbe;
import org.tiltyard.runner.internal.sandbox.Runtimes;
import org.tiltyard.runner.internal.starter.Starter;

class GradingIT {
  @TempDir Path folder;

  private Optional<Path> roster = Optional.empty();
  private long seed = 1;
  private Confinement confinement = Confinement.NONE;

  /** Grades the folder "in" into the folder "out", and returns how many grades were taken over. */
  @CanIgnoreReturnValue
  private int grade(String assignment) throws IOException, InterruptedException {
    Path file = Files.writeString(folder.resolve("assignment.json"), assignment);
    GradeRequest request =
        new GradeRequest(
            folder.resolve("in"),
            Optional.of(AssignmentFile.read(file)),
            read -> read.withSeed(seed).withLimits(read.limits().with(confinement)),
            roster,
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            true,
            true,
            List.of(),
            Instant.now());
    GradesFolder grades =
        new GradesFolder(folder.resolve("out"), request, Inputs.NONE, moved -> {});
    GradesFolder.Marks marks =
        grades.grade((judge, open, listener) -> GradingRun.grade(judge, open, 2, listener));
    grades.write(marks);
    return marks.resumed();
  }

  private String result(String name) throws IOException {
    return Files.readString(folder.resolve("out").resolve(name));
  }

  @Test
  void gradesAClassDownload() throws Exception {
    Solutions.write(folder.resolve("in/doejane_11_900_Mine-1.java"), "return Part.solve(p);");
    Files.writeString(
        folder.resolve("in/doejane_11_901_Part.java"),
        "import org.tiltyard.model.*; class Part { static Cell solve(TiltProblem p) { "
            + Solutions.RIGHT
            + " } }");
    Solutions.write(
        folder.resolve("in/John Roe_13_assignsubmission_file_/src/Mine.java"), Solutions.SLIDES);
    Solutions.write(folder.resolve("in/=1+1.java"), "throw new Error(\"\\033[2J<b>\\0]]>\");");
    Solutions.write(folder.resolve("in/twice.java"), "oops");
    Files.writeString(folder.resolve("in/twice (1).zip"), "not a zip");
    Files.writeString(folder.resolve("in/.DS_Store"), "");
    Files.writeString(
        folder.resolve("more.txt"),
        "maze = ['...'], start = [0, 0], events = [(0, 'right')], end_time = 1");
    Path rosterFile =
        Files.writeString(
            folder.resolve("roster.csv"),
            """
            Course ID;CS1
            Section ID;Student;Student Number
            A;Doe, Jane;11
            A;Roé, John;12
            A;Poe, Ann;13
            """,
            UTF_16);

    roster = Optional.of(rosterFile);

    grade(
        "{weights: {examples: 30, extra: 70}, scoring: 'share', private: ['extra'],"
            + " extra_cases: 'more.txt', time_factor: 60}");

    assertThat(result("gradebook.csv").replace("\"", "").lines())
        .containsExactly(
            "\uFEFFid,name,score,max_score,verdict,note,files,examples,extra,late",
            "'=1+1,,0,100,RTE,not on the roster,'=1+1.java,0,0,",
            "12,Roé, John,20,100,WA,,John Roe_13_assignsubmission_file_,20,0,",
            "11,Doe, Jane,100,100,AC,,doejane_11_900_Mine-1.java + doejane_11_901_Part.java,30,70,",
            "twice,,0,100,CE,not on the roster; CE (compile error) before the first case; held"
                + " back: no case ran; doubled,twice (1).zip,0,0,",
            "twice,,0,100,CE,not on the roster; CE (compile error) before the first case; held"
                + " back: no case ran; doubled,twice.java,0,0,",
            "13,Poe, Ann,0,100,,missing,,,,");
    assertThat(result("feedback/12.txt"))
        .contains("Score: 20 of 100", "these cases are private", "to the wall");
    assertThat(result("feedback/_1_1.txt")).contains("<b>").doesNotContain("\033");
    assertThat(
            DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("out/junit.xml").toFile())
                .getElementsByTagName("error")
                .getLength())
        .isEqualTo(6);
  }

  @Test
  void gradesAnewOnlyWhatChanged() throws Exception {
    String assignment = "{weights: {timing: 1}, time_factor: 60}";
    Solutions.write(folder.resolve("in/a.java"), Solutions.RIGHT);
    Solutions.write(folder.resolve("in/b.java"), Solutions.SLIDES);
    assertThat(grade(assignment)).isZero();
    String feedback = result("feedback/b.txt");

    assertThat(grade(assignment)).isEqualTo(2);
    assertThat(result("feedback/b.txt")).isEqualTo(feedback);
    Solutions.write(folder.resolve("in/b.java"), Solutions.RIGHT);
    assertThat(grade(assignment.replace("timing: 1", "timing: 5"))).isOne();
    assertThat(result("feedback/b.txt")).startsWith("Score: 5 of 5");
    seed = -1;
    assertThat(grade(assignment)).isZero();
  }

  @Test
  void namesThatOnlyLookLikeCanvassAreNotMergedAndOldFeedbackGoes() throws Exception {
    Solutions.write(folder.resolve("in/hw_1_2026_a.java"), Solutions.RIGHT);
    Path second = Solutions.write(folder.resolve("in/hw_1_2026_b.java"), Solutions.RIGHT);
    grade("{weights: {examples: 1}, time_factor: 60}");
    assertThat(result("gradebook.csv")).hasLineCount(3);

    Files.delete(second);
    grade("{weights: {examples: 1}, time_factor: 60}");
    assertThat(folder.resolve("out/feedback").toFile().list()).containsExactly("1.txt");
  }

  @Test
  void aPrivateCaseCannotShowInALaterPrint() throws Exception {
    Solutions.write(
        folder.resolve("in/a.java"),
        "System.out.println(System.getProperties().computeIfAbsent(\"first\", key -> p.maze()));"
            + " return null;");
    grade("{weights: {timing: 1, walls: 1}, private: ['timing'], time_factor: 60}");

    assertThat(result("feedback/a.txt")).contains("1 x 1 maze").doesNotContain("17 x 19");
  }

  /** These solvers are not confined, so only the order of the groups keeps the cases private. */
  @ParameterizedTest
  @ValueSource(strings = {"", "if end_time > 10**8: exec('while True: pass')"})
  void aPrivateCaseCannotReachAnotherSolversPrintOrASecondTry(String timeOut) throws Exception {
    String solver =
        """
        import os
        def ball_position(maze, start, events, end_time):
            if os.path.exists(r'LOG'): print('it saw', open(r'LOG').read())
            if end_time > 10**8: open(r'LOG', 'a').write(maze[0])
            TIME_OUT
        """
            .replace("LOG", folder.resolve("debug.log").toString())
            .replace("TIME_OUT", timeOut);
    Files.createDirectories(folder.resolve("in/a"));
    Files.writeString(folder.resolve("in/a/first.py"), solver);
    Files.writeString(folder.resolve("in/a/second.py"), solver);

    grade(
        "{weights: {examples: 1, scale: 1}, private: ['scale'], time_factor: "
            + (timeOut.isEmpty() ? 60 : 0.5)
            + "}");

    assertThat(folder.resolve("debug.log")).isNotEmptyFile();
    assertThat(result("feedback/a.txt"))
        .contains("these cases are private")
        .doesNotContain("it saw");
    try (Stream<Path> state = Files.list(folder.resolve("out/state"))) {
      assertThat(state.filter(Files::isRegularFile))
          .allSatisfy(file -> assertThat(file).content().doesNotContain("it saw"));
    }
  }

  @Test
  void aDeniedAccessIsExplainedAndJudgedAgainOnceItIsAllowed() throws Exception {
    assumeTrue(ConfinementProbe.isStopped(Confinement.USUAL), "this system cannot confine");
    String assignment = "{weights: {examples: 1}, time_factor: 60}";
    Path data = Files.writeString(folder.resolve("data"), "a secret");
    Solutions.write(
        folder.resolve("in/a.java"),
        "try { System.out.println(java.nio.file.Files.readString(java.nio.file.Path.of(\""
            + data
            + "\"))); } catch (java.io.IOException e) { throw new Error(e); }"
            + Solutions.RIGHT);

    confinement = Confinement.USUAL;
    grade(assignment);
    assertThat(result("feedback/a.txt"))
        .contains("Score: 0", "Note: it was denied an access")
        .doesNotContain("a secret");

    confinement = new Confinement(true, Optional.empty(), List.of(data), List.of());
    assertThat(grade(assignment)).isZero();
    assertThat(result("feedback/a.txt")).contains("Score: 1 of 1");
  }

  @Test
  void theProbeIsNotStoppedWhereNothingIsEnforced() throws IOException {
    assertThat(ConfinementProbe.isStopped(Confinement.NONE)).isFalse();
  }

  @Test
  void aTimeOutIsTriedAgainBeforeItCounts() throws Exception {
    String flag = folder.resolve("flag").toString().replace('\\', '/');
    Solutions.write(
        folder.resolve("in/a.java"),
        "if (p.maze().cols() > 50 && new java.io.File(\""
            + flag
            + "\").mkdir()) while (true) {}"
            + Solutions.RIGHT);

    grade("{weights: {examples: 1, corridors: 1, random: 1}, time_factor: 3}");

    assertThat(result("feedback/a.txt"))
        .containsPattern("(?s)mine: AC.*examples +AC.*corridors +AC.*random +AC");
    assertThat(Path.of(flag)).exists();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{privat: []}|no field \"privat\"",
        "{weights: {exmples: 1}}|no group \"exmples\"",
        "{weights: {scale: -1}}|must be a number",
        "{|line 1",
        "{time_factor: NaN}|\"time_factor\" is",
        "{build: 'make'}|must be a command",
        "{weights: {examples: 1, 'a/timing': 1}}|every group names its solver",
        "{extra_cases: 'x'}|no such file"
      })
  void refusesABadAssignment(String assignment, String message) {
    assertThatThrownBy(() -> grade(assignment))
        .isInstanceOfAny(InvalidProblemException.class, InputException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "tilt|{maze: ['..'], start: [0, 0], events: [[0, 'right']], end_time: 5, expected: @}|[0,"
            + " 1]|[0, 0]",
        "tilt|Input: maze = ['..'], start = [0, 0], events = [], end_time = 5/Output:"
            + " @|[0,0]|[0,1]",
        "route|{maze: ['S.G'], expected: @}|1|-1",
        "route|{maze: ['S.G'], minimize: 'cells', answer: @}|{found: true, tilts: 1, cells: 2}|'L'"
      })
  void aStatedAnswerMustAgreeWithTheReference(
      String problem, String text, String right, String wrong) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("a.json"), "{problem: '" + problem + "', extra_cases: 'more'}");
    String first = text.replace("@", right).replace('/', '\n') + "\n";

    Files.writeString(folder.resolve("more"), first + first);
    assertThat(AssignmentFile.read(file).extraCases()).hasSize(2);
    Files.writeString(folder.resolve("more"), first + text.replace("@", wrong).replace('/', '\n'));
    assertThatThrownBy(() -> AssignmentFile.read(file))
        .hasMessageContaining("case 2 of more expects");
  }

  @ParameterizedTest
  @CsvSource({"tilt, PYTHON", "tilt, CPP", "tilt, JAVASCRIPT", "route, PYTHON"})
  void anUntouchedStarterEarnsNothing(String problem, Language language) throws Exception {
    assumeTrue(
        Stream.of("python3", "g++", "node").noneMatch(tool -> Runtimes.onPath(tool).isEmpty()));
    Starter.write(folder.resolve("in/a"), ProblemKind.named(problem).orElseThrow(), language);

    grade("{problem: '" + problem + "', scoring: 'share', time_factor: 60}");

    assertThat(result("feedback/a.txt"))
        .startsWith("Score: 0 of 100")
        .contains("untouched starter")
        .doesNotContain("provisional");
  }

  @Test
  void aCrashStoredByAnEarlierReleaseIsJudgedAgain() throws Exception {
    String assignment = "{weights: {examples: 1}, time_factor: 60}";
    Solutions.write(folder.resolve("in/a.java"), Solutions.RIGHT);
    grade(assignment);
    Path state =
        folder.resolve("out/state").resolve(GradingState.hash("a.java").substring(0, 32) + ".json");
    Files.writeString(
        state, Files.readString(state).replace("version\":4", "version\":3").replace("AC", "RTE"));

    assertThat(grade(assignment)).isZero();
    assertThat(result("feedback/a.txt")).contains("mine: AC");
  }
}
