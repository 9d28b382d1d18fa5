package org.tiltyard.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GradeCommandTest {
  @TempDir Path folder;

  private Run grade(String assignment, String... more) throws IOException {
    Path file = Files.writeString(folder.resolve("assignment.json"), assignment);
    List<String> all =
        Lists.newArrayList(
            "grade",
            folder.resolve("in").toString(),
            "--out",
            folder.resolve("out").toString(),
            "--assignment",
            file.toString());
    all.addAll(List.of(more));
    return Run.of(all.toArray(String[]::new));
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
    Path roster =
        Files.writeString(
            folder.resolve("roster.csv"),
            """
            Course ID;CS1
            Section ID;Student;Student Number
            A;Doe, Jane;11
            A;Roé, John;12
            A;Poe, Ann;13
            """,
            UTF_16LE);

    Run run =
        grade(
            "{weights: {examples: 30, extra: 70}, scoring: 'share', private: ['extra'],"
                + " extra_cases: 'more.txt', time_factor: 10}",
            "--roster",
            roster.toString());

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(result("gradebook.csv").replace("\"", "").lines())
        .containsExactly(
            "\uFEFFid,name,score,max_score,verdict,note,files,examples,extra",
            "'=1+1,,0,100,RTE,not on the roster,'=1+1.java,0,0",
            "12,Roé, John,20,100,WA,,John Roe_13_assignsubmission_file_,20,0",
            "11,Doe, Jane,100,100,AC,,doejane_11_900_Mine-1.java + doejane_11_901_Part.java,30,70",
            "twice,,0,100,CE,doubled,twice (1).zip,0,0",
            "twice,,0,100,CE,doubled,twice.java,0,0",
            "13,Poe, Ann,0,100,,missing,,,");
    assertThat(result("feedback/12.txt"))
        .contains("Score: 20 of 100", "these cases are private", "to the wall");
    assertThat(result("feedback/_1_1.txt")).contains("<b>").doesNotContain("\033");
    assertThat(
            DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("out/junit.xml").toFile())
                .getElementsByTagName("failure")
                .getLength())
        .isEqualTo(8);
  }

  @Test
  void gradesAnewOnlyWhatChanged() throws IOException {
    String assignment = "{weights: {timing: 1}, time_factor: 10}";
    Solutions.write(folder.resolve("in/a.java"), Solutions.RIGHT);
    Solutions.write(folder.resolve("in/b.java"), Solutions.SLIDES);
    assertThat(grade(assignment).err()).contains("0 of 2 were graded before");
    String feedback = result("feedback/b.txt");

    assertThat(grade(assignment).err()).contains("2 of 2");
    assertThat(result("feedback/b.txt")).isEqualTo(feedback);
    Solutions.write(folder.resolve("in/b.java"), Solutions.RIGHT);
    assertThat(grade(assignment.replace("timing: 1", "timing: 5")).err()).contains("1 of 2");
    assertThat(result("feedback/b.txt")).startsWith("Score: 5 of 5");
    assertThat(grade(assignment, "--seed", "-1").err()).contains("0 of 2");
  }

  @Test
  void namesThatOnlyLookLikeCanvassAreNotMergedAndOldFeedbackGoes() throws IOException {
    Solutions.write(folder.resolve("in/hw_1_2026_a.java"), Solutions.RIGHT);
    Path second = Solutions.write(folder.resolve("in/hw_1_2026_b.java"), Solutions.RIGHT);
    assertThat(grade("{weights: {examples: 1}}", "--json").lines()).hasSize(2);

    Files.delete(second);
    grade("{weights: {examples: 1}}");
    assertThat(folder.resolve("out/feedback").toFile().list()).containsExactly("1.txt");
  }

  @Test
  void aPrivateCaseCannotShowInALaterPrint() throws IOException {
    Solutions.write(
        folder.resolve("in/a.java"),
        "System.out.println(System.getProperties().computeIfAbsent(\"first\", key -> p.maze()));"
            + " return null;");
    grade("{weights: {timing: 1, walls: 1}, private: ['timing'], time_factor: 10}");

    assertThat(result("feedback/a.txt")).contains("1 x 1 maze").doesNotContain("17 x 19");
  }

  @Test
  void aTimeOutIsTriedAgainBeforeItCounts() throws IOException {
    String flag = folder.resolve("flag").toString().replace('\\', '/');
    Solutions.write(
        folder.resolve("in/a.java"),
        "if (new java.io.File(\"" + flag + "\").mkdir()) while (true) {}" + Solutions.RIGHT);

    assertThat(grade("{weights: {examples: 1}, time_factor: 2}", "--json").out())
        .contains("\"verdict\": \"AC\"");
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
        "{extra_cases: 'x'}|no such file"
      })
  void refusesABadAssignment(String assignment, String message) throws IOException {
    Solutions.write(folder.resolve("in/a.java"), Solutions.RIGHT);
    Run run = grade(assignment);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }
}
