package org.tiltyard.judge.internal.folder;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradeFilesTest {
  private MadeUpClass course;

  @BeforeEach
  void begin(@TempDir Path folder) {
    course = new MadeUpClass(folder);
  }

  @Test
  void fillsCanvassColumnOnItsOwnScaleAndLeavesDoubtOut() throws IOException {
    course.grade(
        """
        Student,ID,Section,Essay (7),Maze (8),Current Score
            Points Possible,,,5.00,10.00,(read only)
        A,1,S,4,,80
        B,2,S,3,,60
        C,3,S,,9,
        D,4,S,,,
        E,5,S,,,
        """,
        "maze",
        "a_1_11_two.py",
        "b_2_12_wrong.py",
        "d_4_13_wrong.py",
        "d_4_14_x.zip",
        "e_5_link.html",
        "c_30_15_x.py");

    assertThat(course.upload())
        .containsExactly(
            "Student,ID,Section,Maze (8)", "Points Possible,,,10.00", "A,1,S,10", "B,2,S,2.5");
    assertThat(course.text("class.html"))
        .contains(
            "doubled",
            "a link or a text",
            "not on the roster",
            "missing",
            "href=\"feedback/1.txt\"",
            "a &lt;slip&gt;")
        .doesNotContain("http");
    assertThat(course.text("feedback/1.txt")).contains("best: AC", "other: RTE");
  }

  @Test
  void aGroupsGradeGoesToItsMembersAndItsSourcesAreThereOnce() throws IOException {
    course.grade(
        """
        Identifier,Full name,Group,Grade,Maximum Grade,Last modified (grade),Online text
        Participant 7,<b>,Team B,,20.00,-,=1+1
        Participant 8,B,Team A,,20.00,-,
        Participant 9,C,Team A,,20.00,-,
        """,
        null,
        "Team A_7_assignsubmission_file_wrong.py",
        "Team A_7_assignsubmission_file_helper.py");

    assertThat(course.upload())
        .containsExactly(
            "Identifier,Grade,Last modified (grade)", "Participant 8,5,-", "Participant 9,5,-");
    assertThat(course.out.resolve("sources").toFile().list()).containsExactly("8");
    assertThat(course.out.resolve("sources/8").toFile().list()).contains("wrong.py", "helper.py");
    assertThat(course.text("class.html")).contains("&lt;b&gt;").doesNotContain("<b>");
    assertThat(course.text("junit.xml"))
        .contains(
            "<testsuite name=\"9\" tests=\"2\" failures=\"1\" errors=\"0\" skipped=\"0\""
                + " time=\"1.500\">");
  }

  @Test
  void workThatIsNoOnesIsNotListedUnderAStudentsId() throws IOException {
    course.grade(
        """
        First name,Last name,ID number,Email address
        A,One,,a@example.org
        A,One,,b@example.org
        G,Three,1003,g@example.org
        """,
        null,
        "A One_1003_assignsubmission_file_x.py");

    assertThat(course.text("gradebook.csv").lines().filter(line -> line.startsWith("1003,")))
        .singleElement()
        .asString()
        .contains("missing");
    assertThat(course.upload())
        .singleElement()
        .asString()
        .startsWith("ID number,Email address,Tiltyard ");
  }
}
