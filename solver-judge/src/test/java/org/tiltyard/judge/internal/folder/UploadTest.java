package org.tiltyard.judge.internal.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.judge.internal.roster.Roster;
import org.tiltyard.model.InvalidProblemException;

class UploadTest {
  private static final String CANVAS =
      """
      Student,ID,SIS User ID,SIS Login ID,Section,Remarks,Essay (7),Maze (8),Final Score
      ,,,,,,Manual Posting,,
          Points Possible,,,,,,5.00,10.00,(read only)
      A,1,x1,a,S,extension,4.00,%s,80
      B,2,x2,b,S,,3.00,%s,60
      """;
  private static final String MOODLE =
      """
      Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,\
      Last modified (submission),Online text,Last modified (grade),Feedback comments
      Participant 1,A,Submitted,%s,20.00,Yes,-,5,"Friday, 6 March 2026, 8:15 AM",%s
      Participant 2,B,Submitted,%s,20.00,Yes,-,5,-,%s
      """;
  private static final String[] WORK = {
    "A_1_assignsubmission_file_wrong.py", "B_2_assignsubmission_file_x.py"
  };
  private static final String MOODLE_HEADER = "Identifier,Grade,Last modified (grade)";
  private static final String DATE = "Friday, 6 March 2026, 8:15 AM";

  private MadeUpClass course;

  @BeforeEach
  void begin(@TempDir Path folder) {
    course = new MadeUpClass(folder);
  }

  @Test
  void canvasGetsNoCustomColumnAndNoOtherAssignment() throws IOException {
    course.grade(CANVAS.formatted("", ""), null, "a_1_11_wrong.py");

    assertThat(String.join("/", course.upload()))
        .matches("Student,ID,Section,Tiltyard \\w{6}/Points Possible,,,100/A,1,S,25");
  }

  @Test
  void anIdThatASpreadsheetGaveDecimalsGoesBackWhole() throws IOException {
    course.grade(CANVAS.formatted("", "").replace("A,1,", "A,1.0,"), "maze", "a_1_11_x.py");

    assertThat(course.upload()).endsWith("A,1,S,10");
  }

  @Test
  void anIdWithAThousandsMarkIsNotCutShort() {
    assertThat(List.of("12.00", "12,0", "12,000", "12.000"))
        .map(Roster::withoutDecimals)
        .containsExactly("12", "12", "12,000", "12.000");
  }

  @Test
  void someoneElsesMarkStaysUntilAScoreIsSet() throws IOException {
    course.adjust("id,add\n1,5\n");
    course.grade(CANVAS.formatted("9.00", "EX"), "maze", "a_1_11_wrong.py", "b_2_12_x.py");
    assertThat(course.upload())
        .containsExactly("Student,ID,Section,Maze (8)", "Points Possible,,,10.00");
    assertThat(course.looks())
        .contains("mark 9 stays", "mark EX stays on the site, where ours would be 10");

    course.adjust("id,score\n2,50\n");
    course.grade(CANVAS.formatted("9.00", "EX"), "maze", "a_1_11_wrong.py", "b_2_12_x.py");
    assertThat(course.upload()).hasSize(3).endsWith("B,2,S,5");
  }

  @Test
  void anyEarlierMarkOfOursIsCorrectedInTheSameColumn() throws IOException {
    course.grade(CANVAS.formatted("", ""), "maze", "a_1_11_wrong.py", "b_2_12_x.py");
    course.grade(CANVAS.formatted("", ""), "maze", "a_1_11_x.py", "b_2_12_x.py");

    course.grade(CANVAS.formatted("2.50", "2.50"), null, "a_1_11_x.py", "b_2_12_x.py");

    assertThat(course.upload())
        .containsExactly("Student,ID,Section,Maze (8)", "Points Possible,,,10.00", "A,1,S,10");
  }

  @Test
  void aMarkThatOnlyAgreesWithOursDoesNotBecomeOurs() throws IOException {
    course.grade(CANVAS.formatted("10.00", ""), "maze", "a_1_11_x.py");
    course.grade(CANVAS.formatted("10.00", ""), "maze", "a_1_11_wrong.py");

    assertThat(course.upload()).hasSize(2);
  }

  @Test
  void aColumnThatWeAddedIsKnownWhenItComesBack() throws IOException {
    course.grade(CANVAS.formatted("", ""), "Lab", "a_1_11_wrong.py");
    course.grade(
        "LastName,FirstName,ID,Section,Lab (9)\nPoints Possible,,,,100\nOne,A,1,S,25.00\n",
        null,
        "a_1_11_x.py");

    assertThat(course.upload())
        .containsExactly("Student,ID,Section,Lab (9)", "Points Possible,,,100", "One A,1,S,100");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Remarks", "ID", "Final Score", "Lab Final Grade"})
  void aColumnThatTakesNoScoresIsRefused(String heading) {
    assertThatThrownBy(() -> course.grade(CANVAS.formatted("", ""), heading, "a_1_11_x.py"))
        .hasMessageContaining("imports no scores");
  }

  @Test
  void moodleKeepsAGradeGivenByHandAndEveryComment() throws IOException {
    course.grade(MOODLE.formatted("", "\"- one\n- two\"", "18.00", ""), null, WORK);

    assertThat(course.upload()).containsExactly(MOODLE_HEADER, "Participant 1,5," + DATE);
    assertThat(course.looks()).contains("mark 18 stays");
  }

  @Test
  void ourCommentTravelsAndMayBeWithdrawn() throws IOException {
    course.adjust("id,add,comment\n1,,\"- a < b\n- c\"\n2,10,\n");
    course.grade(MOODLE.formatted("", "", "", ""), null, WORK);
    String html = "&#45; a &lt; b<br>- c";
    assertThat(course.upload())
        .containsExactly(
            MOODLE_HEADER + ",Feedback comments",
            "Participant 1,5," + DATE + "," + html,
            "Participant 2,20,-,");
    assertThat(course.looks()).contains("the most that Moodle takes");

    course.adjust("id,comment\n");
    course.grade(MOODLE.formatted("5.00", html, "20.00", ""), null, WORK);
    assertThat(course.upload()).contains("Participant 1,5," + DATE + ",");
  }

  @Test
  void ourCommentsWaitWhileARowHasSomeoneElses() throws IOException {
    course.adjust("id,comment\n1,Ours\n2,Ours\n");
    course.grade(MOODLE.formatted("", "Theirs", "", ""), null, WORK);
    assertThat(course.upload()).startsWith(MOODLE_HEADER).hasSize(3);
    assertThat(course.warnings).singleElement().asString().contains("no comments yet");

    course.grade(MOODLE.formatted("5.00", "Theirs", "20.00", ""), null, WORK);
    assertThat(course.upload())
        .containsExactly(MOODLE_HEADER + ",Feedback comments", "Participant 2,20,-,Ours");
    assertThat(course.looks()).contains("comment stays on the site");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Participant ", "Osallistuja "})
  void aScaleIsRefusedBeforeAnyWork(String word) {
    String roster = MOODLE.formatted("", "", "Good", "").replace("20.00", "\"Poor\nGood\"");

    assertThatThrownBy(() -> course.grade(roster.replace("Participant ", word), null, WORK))
        .isInstanceOf(InvalidProblemException.class)
        .hasMessageContaining("the scale \"Poor Good\"");
    assertThat(course.out).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Deltagare ", "Teilnehmer/in", "\u53C2\u52A0\u8005"})
  void aWorksheetInAnyLanguageIsKnownByItsShape(String word) throws IOException {
    course.grade(
        """
        Aa;Bb;Cc;Dd;Ee;Ff;Gg;Hh (x);Hh (y)
        #1;A;ok;Owls;;10,00;Ja;-;-
        #2;B;ok;Larks;;10,00;Ja;-;-
        #3;C;ok;Wrens;;10,00;Ja;-;-
        """
            .replace("#", word),
        null,
        "A_1_assignsubmission_file_wrong.py",
        "Larks_9_assignsubmission_file_x.py",
        // Not every machine can name a file in Japanese.
        (word.matches("\\p{ASCII}+") ? word.strip().replace("/", "") : "C")
            + "_3_assignsubmission_file_x.py");

    assertThat(course.upload())
        .containsExactlyInAnyOrder(
            "Aa,Ee,Hh (y)", word + "1,2,5,-", word + "2,10,-", word + "3,10,-");
  }

  @Test
  void aRosterWhoseIdsHaveAPrefixIsNoWorksheet() throws IOException {
    course.grade("id,name,year,seen\ns1,A,2,2026-03-06 08:15\ns2,B,2,-\n", null, "s1.py");

    assertThat(course.out.resolve("upload.csv")).doesNotExist();
    assertThat(course.text("feedback/s1.txt")).startsWith("Score: 100");
  }

  @Test
  void moodlesGradeExportKeepsOnlyItsIdsAndOurColumn() throws IOException {
    course.grade(
        """
        First name,Last name,ID number,Email address,Essay (Real),Maze (Real)
        A,One,1,a@example.org,3.00,-
        B,Two,2,b@example.org,4.00,70.00
        """,
        "Maze",
        "1.py",
        "2.py");

    assertThat(course.upload())
        .containsExactly("ID number,Email address,Maze (Real)", "1,a@example.org,100");
  }
}
