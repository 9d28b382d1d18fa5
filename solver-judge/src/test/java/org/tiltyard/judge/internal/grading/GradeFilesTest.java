package org.tiltyard.judge.internal.grading;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.judge.internal.GroupResult;
import org.tiltyard.judge.internal.Judging;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.judge.internal.roster.Roster;
import org.tiltyard.judge.internal.roster.Submission;
import org.tiltyard.judge.internal.roster.SubmissionFolder;
import org.tiltyard.runner.internal.Verdict;

/** The reports are made up, so nothing is run. */
class GradeFilesTest {
  private static final Rubric RUBRIC =
      new Rubric(
          Judging.of(ProblemKind.TILT, "examples", "timing"),
          Map.of("examples", 25.0, "timing", 75.0),
          false);

  @TempDir Path folder;

  private static Report report(String solver, Verdict timing) {
    return new Report(
        solver,
        List.of(
            new GroupResult("examples", Verdict.AC, 3, 3, "", "", 0.5),
            new GroupResult("timing", timing, 0, 9, "", "", 1)),
        "",
        List.of(),
        timing == Verdict.WA ? "a <slip>" : "",
        List.of());
  }

  /** A file whose name has "wrong" in it earns 25 points, and any other 100. */
  private void grade(String rosterText, String scoreColumn, String... files) throws IOException {
    Path in = Files.createDirectories(folder.resolve("in"));
    for (String file : files) {
      Files.writeString(in.resolve(file), "# " + file);
    }
    Roster roster =
        Roster.read(Files.writeString(folder.resolve("roster.csv"), rosterText), Optional.empty());
    Map<Submission, List<Report>> reports =
        Maps.toMap(
            SubmissionFolder.list(in, Optional.empty(), roster, path -> false),
            submission ->
                !submission.hasFiles()
                    ? List.of()
                    : submission.label().contains("wrong")
                        ? List.of(report("only", Verdict.WA))
                        : List.of(report("other", Verdict.RTE), report("best", Verdict.AC)));
    GradeFiles.write(
        new Gradebook(RUBRIC, reports, roster),
        Upload.of(roster, Optional.ofNullable(scoreColumn)),
        folder.resolve("out"));
  }

  private String text(String name) throws IOException {
    return Files.readString(folder.resolve("out").resolve(name)).replace("\uFEFF", "");
  }

  private List<String> upload() throws IOException {
    return text("upload.csv").replace("\"", "").lines().toList();
  }

  @Test
  void fillsCanvassColumnOnItsOwnScaleAndLeavesDoubtEmpty() throws IOException {
    grade(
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
        "a_1_11_x.py",
        "b_2_12_wrong.py",
        "d_4_13_wrong.py",
        "d_4_14_x.zip",
        "e_5_link.html",
        "c_30_15_x.py");

    assertThat(upload())
        .containsExactly(
            "Student,ID,Section,Essay (7),Maze (8),Current Score",
            "Points Possible,,,5.00,10.00,(read only)",
            "A,1,S,4,10,80",
            "B,2,S,3,2.5,60",
            "C,3,S,,9,",
            "D,4,S,,,",
            "E,5,S,,,");
    assertThat(text("class.html"))
        .contains(
            "doubled",
            "a link or a text",
            "not on the roster",
            "missing",
            "href=\"feedback/1.txt\"",
            "a &lt;slip&gt;")
        .doesNotContain("http");
    assertThat(text("feedback/1.txt")).contains("best: AC", "other: RTE");
  }

  @Test
  void amongSeveralAssignmentsItAddsAColumnBeforeTheTotals() throws IOException {
    grade(
        "Student,ID,Section,Essay (7),Maze (8),Current Score\nPoints Possible,,,5,10,\nA,1,S,,,\n",
        null,
        "a_1_11_wrong.py");

    assertThat(upload())
        .containsExactly(
            "Student,ID,Section,Tiltyard,Essay (7),Maze (8),Current Score",
            "Points Possible,,,100,5,10,",
            "A,1,S,25,,,");
  }

  @Test
  void aGroupsGradeGoesToItsMembersAndItsSourcesAreThereOnce() throws IOException {
    grade(
        """
        Identifier,Full name,Group,Grade,Maximum Grade,Last modified (grade),Online text
        Participant 7,<b>,Team B,,20.00,-,=1+1
        Participant 8,B,Team A,,20.00,-,
        Participant 9,C,Team A,,20.00,-,
        """,
        null,
        "Team A_7_assignsubmission_file_wrong.py",
        "Team A_7_assignsubmission_file_helper.py");

    assertThat(upload())
        .endsWith(
            "Participant 7,<b>,Team B,,20.00,-,'=1+1",
            "Participant 8,B,Team A,5,20.00,-,",
            "Participant 9,C,Team A,5,20.00,-,");
    assertThat(folder.resolve("out/sources").toFile().list()).containsExactly("8");
    assertThat(folder.resolve("out/sources/8").toFile().list()).contains("wrong.py", "helper.py");
    assertThat(text("class.html")).contains("&lt;b&gt;").doesNotContain("<b>");
    assertThat(text("junit.xml"))
        .contains(
            "<testsuite name=\"9\" tests=\"2\" failures=\"1\" errors=\"0\" skipped=\"0\""
                + " time=\"1.500\">");
  }

  @Test
  void workThatIsNoOnesIsNotListedUnderAStudentsId() throws IOException {
    grade(
        """
        First name,Last name,ID number,Email address
        A,One,,a@example.org
        A,One,,b@example.org
        G,Three,1003,g@example.org
        """,
        null,
        "A One_1003_assignsubmission_file_x.py");

    assertThat(text("gradebook.csv").lines().filter(line -> line.startsWith("1003,")))
        .singleElement()
        .asString()
        .contains("missing");
    assertThat(upload().subList(1, 4)).allMatch(line -> line.endsWith(".org,"));
  }
}
