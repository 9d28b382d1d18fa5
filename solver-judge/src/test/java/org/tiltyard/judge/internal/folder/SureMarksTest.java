package org.tiltyard.judge.internal.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@link TermTest} shows that nothing goes wrong. These show what the instructor is told. */
class SureMarksTest {
  private static final String CANVAS =
      "Student,ID,Section,Maze (8),Exam (9)\nPoints Possible,,,100,200\nA,1,S,%s,\nB,2,S,,\n";
  private static final String EMPTY = CANVAS.formatted("");
  private static final String MOODLE =
      """
      Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,Last modified (grade)
      Participant 1,A,Draft (not submitted),,20.00,Yes,-
      Participant 2,B,Submitted for grading,,20.00,Yes,-
      """;

  @TempDir Path folder;
  private MadeUpClass course;

  @BeforeEach
  void begin() {
    course = new MadeUpClass(folder.resolve("course"));
  }

  private List<String> marks() throws IOException {
    return course.upload().subList(2, course.upload().size());
  }

  @ParameterizedTest
  @CsvSource({
    "a_1_12_x.py, 80, 75, the work changed",
    "a_1_11_wrong.py, EX, 75, mark became EX",
    "a_1_11_wrong.py, 80, 15, total went from 100 to 40"
  })
  void aChangeUnderAnAdjustmentHoldsItUntilItIsConfirmed(
      String file, String mark, int points, String reason) throws IOException {
    course.adjust("id,score\n1,80\n");
    course.grade(EMPTY, "Maze", "a_1_11_wrong.py");
    course.assignment = "{weights: {examples: 25, timing: " + points + "}}";
    course.amends = true;

    // The instructor cannot have confirmed what no run has listed.
    course.confirmed = List.of("1");
    course.grade(CANVAS.formatted(mark), null, file);
    assertThat(marks()).isEmpty();
    assertThat(course.looks()).contains("held back", reason);
    assertThat(course.text("feedback/1.txt")).contains("provisional");

    course.grade(CANVAS.formatted(mark), null, file);
    assertThat(marks()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"a_1_11_broken.py|1,,See me|0", "a_1_11_denied.py|1,5,|5"})
  void anUnsureZeroWaitsForAnEdit(String file, String row, String mark) throws IOException {
    course.grade(EMPTY, "Maze", file);
    assertThat(marks()).isEmpty();

    course.adjust("id,score,comment\n" + row);
    course.grade(EMPTY, null, file);
    assertThat(marks()).containsExactly("A,1,S," + mark);
  }

  @Test
  void eachRunSaysWhichMarksChanged() throws IOException {
    course.grade(EMPTY, "Maze", "a_1_11_wrong.py");
    course.grade(EMPTY, null, "a_1_12_x.py", "b_2_13_x.py");
    assertThat(course.marks.sheet().orElseThrow().changes())
        .containsExactly("A (1): 25 -> 100", "B (2): none -> 100");

    course.grade(EMPTY, null, "a_1_12_x.py", "b_2_13_x.py");
    assertThat(course.marks.sheet().orElseThrow().changes()).isEmpty();
  }

  @Test
  void anotherColumnIsAnotherAssignment() throws IOException {
    course.grade(EMPTY, null, "a_1_11_x.py");
    course.grade(EMPTY, "Maze", "a_1_11_x.py");

    assertThatThrownBy(() -> course.grade(EMPTY, "Exam", "a_1_12_x.py"))
        .hasMessageContaining("score column: was \"Maze (8)\", is now \"Exam (9)\"");
    assertThatThrownBy(() -> course.grade(EMPTY.replace("(8)", "(7)"), null, "a_1_11_x.py"))
        .hasMessageContaining("lacks the column \"Maze (8)\"");
    course.grade(CANVAS.formatted("100").replace("Maze", "Renamed"), null, "a_1_12_wrong.py");
    assertThat(course.upload()).contains("Student,ID,Section,Renamed (8)", "A,1,S,25");
  }

  @Test
  void anOldExportStaysOldInACopyOfTheCourse() throws IOException {
    course.exportAge = Duration.ofDays(30).plusHours(1);
    course.grade(EMPTY, "Maze", "a_1_11_x.py");
    try (Stream<Path> paths = Files.walk(folder.resolve("course"))) {
      for (Path path : paths.toList()) {
        Files.copy(path, folder.resolve("copy").resolve(folder.resolve("course").relativize(path)));
      }
    }
    MadeUpClass copy = new MadeUpClass(folder.resolve("copy"));
    for (int run = 0; run < 2; run++) {
      copy.grade(null, "Maze", "a_1_11_x.py");
      assertThat(copy.marks.staleness()).isEqualTo("the export is over 30 days old");
      assertThat(copy.out.resolve("upload.csv")).doesNotExist();
    }

    copy.exportAge = Duration.ofSeconds(-5);
    copy.grade(EMPTY, "Maze", "a_1_11_x.py");
    assertThat(copy.upload()).endsWith("A,1,S,100");
  }

  @Test
  void anExportThatAnotherHasFollowedGivesNoUpload() throws IOException {
    Path roster = folder.resolve("course/roster.csv");
    course.grade(EMPTY, "Maze", "a_1_11_wrong.py");
    Path first = Files.move(roster, folder.resolve("first.csv"));
    course.grade(CANVAS.formatted("70"), null, "a_1_11_wrong.py");
    Files.move(first, roster, StandardCopyOption.REPLACE_EXISTING);

    course.grade(null, null, "a_1_11_wrong.py");

    assertThat(course.marks.staleness()).isEqualTo("an earlier run had a newer export");
  }

  @Test
  void canvassOlderFileDoesNotReplaceANewerOne() throws IOException {
    course.grade(EMPTY, "Maze", "a_1_900_x.py");
    course.submissions = "older";
    course.grade(EMPTY, null, "a_1_80_wrong.py");

    assertThat(marks()).containsExactly("A,1,S,100");
  }

  @Test
  void lateWorkJoinsTheClassUntilItIsForgotten() throws IOException {
    course.grade(EMPTY, "Maze", "a_1_11_wrong.py", "b_2_12_wrong.py");
    course.submissions = "late";
    course.grade(EMPTY, null, "a_1_13_x.py");
    assertThat(marks()).containsExactly("A,1,S,100", "B,2,S,25");
    assertThat(course.looks()).contains("the newest work counts, and not ../in/a_1_11_wrong.py");
    assertThat(course.out.resolve("sources/2/wrong.py")).exists();

    course.submissions = "in";
    course.grade(EMPTY, null, "a_1_11_wrong.py", "b_2_12_wrong.py");
    assertThat(marks()).containsExactly("A,1,S,100", "B,2,S,25");

    course.forgetsOthers = true;
    course.grade(EMPTY, null, "a_1_11_wrong.py");
    assertThat(marks()).containsExactly("A,1,S,25");
  }

  @Test
  void aFileThatIsRenamedForItsStudentLeavesNoStranger() throws IOException {
    course.grade(EMPTY, "Maze", "homework.py");
    course.grade(EMPTY, "Maze", "1.py");

    assertThat(course.text("gradebook.csv")).doesNotContain("homework");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.tar.gz", "1.tgz", "1.py.txt"})
  void aDoubleExtensionIsNoPartOfTheId(String file) throws IOException {
    course.grade(EMPTY, "Maze", file);

    assertThat(marks()).containsExactly("A,1,S,100");
  }

  @Test
  void moodlesDraftsAndZerosAreListed() throws IOException {
    course.adjust("id,score\n2,0\n");
    course.grade(MOODLE, null, "A_1_assignsubmission_file_x.py");

    assertThat(course.looks()).contains("a draft", "enter the 0 by hand");
  }

  @ParameterizedTest
  @ValueSource(strings = {"assignment", "decisions", "roster", "work"})
  void aDamagedRecordIsRefused(String name) throws IOException {
    course.grade(EMPTY, "Maze", "a_1_11_x.py");
    Files.writeString(course.out.resolve("state/" + name + ".json"), "{\"format_ver");

    assertThatThrownBy(() -> course.grade(EMPTY, "Maze", "a_1_11_x.py"))
        .hasMessageContaining(name + ".json is damaged");
  }
}
