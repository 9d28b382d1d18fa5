package org.tiltyard.judge.internal.folder;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.model.InvalidProblemException;

class AdjustmentsTest {
  private static final String HEADER = "id,score,add,comment\n";
  private static final String ROSTER = "id,name,email\n007,A,a@example.org\n12,B,b@example.org\n";
  private static final String CANVAS =
      "Student,ID,Section,Maze (8)\nPoints Possible,,,100\nA,1,S,\nB,2,S,\nC,3,S,\nD,4,S,\n";

  private MadeUpClass course;

  @BeforeEach
  void begin(@TempDir Path folder) {
    course = new MadeUpClass(folder);
  }

  @Test
  void theFileIsMadeOnceAndItsDecisionsHoldOnEveryRun() throws IOException {
    course.grade(CANVAS, "Maze", "a_1_11_wrong.py");
    assertThat(course.text("adjustments.csv")).isEqualTo(HEADER);
    String decisions = HEADER + "1,80,-5,\"=1+1 <b>\nsee \"\"x\"\"\"\n";
    course.adjust(decisions);

    for (int run = 0; run < 2; run++) {
      course.grade(CANVAS, "Maze", "a_1_11_wrong.py");

      assertThat(course.text("adjustments.csv")).isEqualTo(decisions);
      assertThat(course.lines("gradebook.csv").get(0))
          .isEqualTo(
              "id,name,score,max_score,verdict,note,files,examples,timing,late,judged_score,comment");
      assertThat(course.lines("gradebook.csv").get(1)).startsWith("1,A,75,100,").contains(",'=1+1");
      assertThat(course.text("feedback/1.txt"))
          .startsWith("Score: 75 of 100")
          .contains("set to 80, 5 taken off", "=1+1 <b>\nsee \"x\"\n");
      assertThat(course.text("class.html")).contains(">75<", "&lt;b&gt;").doesNotContain("<b>");
      assertThat(course.upload()).endsWith("A,1,S,75");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\uFEFFid,score,add,comment\r\n007,7.5,,\r\n,,,\r\n",
        "Comment;ADD;Id;Score\nlate, sorry;-17,5;7;\n",
        "id,score\n7,7.50E+00\n",
        "sep=;\nid;score\n7,0;7,50\n",
        "id\tname\tadd\n7.0\tA\t\u221217.5\n",
        "id,score\nA@example.org,\"7,5\"\n12,\n",
        "id,score,add,comment\n'007,7,+.5"
      })
  void readsWhatSpreadsheetsSave(String text) throws IOException {
    course.adjust(text);
    course.grade(ROSTER, null, "007.wrong");
    assertThat(course.text("feedback/007.txt")).startsWith("Score: 7.5 of 100");

    Files.writeString(course.out.resolve("adjustments.csv"), text, UTF_16);
    course.grade(ROSTER, null, "007.wrong");
    assertThat(course.text("feedback/007.txt")).startsWith("Score: 7.5 of 100");
    assertThat(course.warnings).isEmpty();
  }

  /** A slash ends a line. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "id,score/13,5|line 2: no student or submission has the id \"13\"",
        "id,score/,5|line 2: no student",
        "id,score,comment/12,5,\"a/b\"//7,ten,|line 5: score is \"ten\"",
        "id,score/12,NaN|line 2: score is",
        "id,add/12,-Infinity|line 2: add is",
        "id,add/12,-10%|line 2: add is",
        "id,add/12,1e999|line 2: add is",
        "id;score/12;1,250|decimals or thousands",
        "id,score/12,-5|put it under add",
        "id,score/7,5/007,6|line 3: \"007\" is on line 2 too",
        "id,score,add,comment/12,,,late, sorry|line 2: cell 5",
        "id,score,add,comment/12,7,5,,|line 2: cell 5",
        "id,scroe,add,comment/12,5,,|line 1: the column \"scroe\"",
        "id,score,Score/12,5,6|line 1: two columns",
        "id score/12 5|line 1: no column is headed",
        "12,5,,|line 1: no column is headed",
        "id,comment/12,\"open/7,x|not closed"
      })
  void refusesWhatItCouldMisreadAndWritesNothing(String text, String message) throws IOException {
    course.adjust(text.replace('/', '\n'));

    assertThatThrownBy(() -> course.grade(ROSTER, null, "12.py"))
        .isInstanceOf(InvalidProblemException.class)
        .hasMessageContaining("adjustments.csv, line ")
        .hasMessageContaining(message);
    assertThat(course.out.toFile().list()).containsExactly("adjustments.csv");
  }

  @Test
  void aColumnOfOnesOwnIsMentioned() throws IOException {
    course.adjust("id,score,add,comment,why\n12,1,,,private\n");
    course.grade(ROSTER, null, "12.py");
    assertThat(course.warnings).singleElement().asString().contains("\"why\" is not read");
    assertThat(course.text("feedback/12.txt")).startsWith("Score: 1 of").doesNotContain("private");
  }

  @Test
  void aStudentWithNoJudgedWorkGetsFeedbackButOnlyAScoreIsUploaded() throws IOException {
    course.adjust(HEADER + "1,60,,\n2,,5,\n3,,,Please send files\n");
    course.grade(CANVAS, "Maze", "c_3_link.html");

    assertThat(course.upload()).endsWith("Points Possible,,,100", "A,1,S,60");
    assertThat(course.text("feedback/1.txt")).startsWith("Score: 60 of 100");
    assertThat(course.text("feedback/3.txt")).startsWith("Score: none").contains("Please send");
    assertThat(course.looks()).contains("no score to add to").doesNotContain("set to 60");

    course.adjust(HEADER);
    course.grade(CANVAS, "Maze", "c_3_link.html");
    assertThat(course.out.resolve("feedback")).isEmptyDirectory();
  }

  @Test
  void aScoreSettlesADoubledSubmissionAndTheExtremesAreListed() throws IOException {
    course.adjust(HEADER + "1,50,,\n2,,1,\n3,,-30,\n4,,10,\n");
    course.grade(
        CANVAS,
        null,
        "a_1_11_wrong.py",
        "a_1_12_x.zip",
        "b_2_13_wrong.py",
        "b_2_14_x.zip",
        "c_3_15_wrong.py",
        "d_4_16_x.py");

    assertThat(course.upload()).endsWith("A,1,S,50", "C,3,S,0", "D,4,S,110");
    assertThat(course.looks())
        .contains("stopped at 0", "above the maximum", "adjusted: 1 added; doubled");
  }

  @Test
  void oneMemberOfAGroupIsAdjustedAlone() throws IOException {
    course.adjust(HEADER + "1,,-10,\n");
    course.grade("id,name,group\n1,A,Owls\n2,B,Owls\n", null, "Owls.py");

    assertThat(course.text("feedback/1.txt")).startsWith("Score: 90 of");
    assertThat(course.text("feedback/2.txt")).startsWith("Score: 100 of");
  }
}
