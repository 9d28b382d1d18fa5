package org.tiltyard.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.cli.Run;

/** A grading run that a release began is resumed, with the same scores and the same feedback. */
class StoredGradesIT {
  @ParameterizedTest
  @CsvSource({"1, tilt", "1, chase", "2, tilt", "2, chase", "3, tilt", "3, chase", "3, route"})
  void nothingIsGradedAgain(int number, String problem, @TempDir Path folder) throws IOException {
    Release release = Release.numbered(number);
    Release copy = release.copyTo(folder);
    String course = "grading/" + problem + "/";
    String gradebook = course + "grades/gradebook.csv";
    Files.delete(copy.file(gradebook));

    assertThat(grade(copy, course).err()).contains("1 of 1 were graded before");
    Facts.assertKept(
        gradebook, Csv.facts(release.file(gradebook)), Csv.facts(copy.file(gradebook)));
    assertThat(textOf(copy.file(course + "grades/feedback")))
        .contains(storedRemarks(release.file(course + "grades/state")));
  }

  /**
   * The releases' route cases let wrong planners pass, so their grades cannot stand beside new
   * ones.
   */
  @ParameterizedTest
  @CsvSource({"1", "2"})
  void routesAreGradedAnewUnderTheStoredSeed(int number, @TempDir Path folder) throws IOException {
    Release copy = Release.numbered(number).copyTo(folder);

    assertThat(grade(copy, "grading/route/").err())
        .contains("seed 7;", "0 of 1 were graded before");
    assertThat(textOf(copy.file("grading/route/grades/feedback"))).contains("WA (wrong answer)");
  }

  /** That release kept no record of what it wrote, so any of its files may hold someone's edits. */
  @Test
  void anOlderFoldersFilesMoveAsideWhileItsGradesResume(@TempDir Path folder) throws IOException {
    Release copy = Release.numbered(2).copyTo(folder);
    Path grades = copy.file("grading/tilt/grades");
    Map<String, String> edited = new HashMap<>();
    for (String name : List.of("class.html", "gradebook.csv", "junit.xml", "feedback/1001.txt")) {
      edited.put(name, Files.readString(grades.resolve(name)) + "A remark.\n");
      Files.writeString(grades.resolve(name), edited.get(name));
    }

    assertThat(grade(copy, "grading/tilt/").err())
        .contains("1 of 1 were graded before", "moved to");
    edited.forEach(
        (name, text) -> {
          assertThat(grades.resolve("replaced/1").resolve(name)).content(UTF_8).isEqualTo(text);
          assertThat(grades.resolve(name)).content(UTF_8).doesNotContain("A remark.");
        });
  }

  @Test
  void anOlderFolderAdoptsOnlyAnAssignmentThatAgreesWithItsGrades(@TempDir Path folder)
      throws IOException {
    Release copy = Release.numbered(3).copyTo(folder);
    Path course = copy.file("grading/course");
    Map<String, String> reasons =
        Map.of(
            "{}", "groups: were [examples, timing]",
            "{problem: 'route'}", "problem: was tilt",
            "{weights: {examples: 4, timing: 6}}", "private: a group that was private",
            "{weights: {examples: 4, timing: 6}, private: ['timing'], seed: 8}", "seed: was 7");
    for (String other : reasons.keySet()) {
      Path file = Files.writeString(folder.resolve("other.json"), other);

      Run run =
          Run.of(
              "grade",
              course + "/submissions",
              "--out",
              course + "/grades",
              "--assignment",
              file.toString());

      assertThat(run.status()).isEqualTo(2);
      assertThat(run.err()).contains(reasons.get(other), "--amend");
    }
  }

  /** Student 1 keeps their score, 2 has since got another mark, and 4 has since handed in work. */
  @Test
  void lateWorkJoinsAnOlderFolderWhoseAdjustmentsKeepTheirMeaning(@TempDir Path folder)
      throws IOException {
    Release copy = Release.numbered(3).copyTo(folder);
    Path course = copy.file("grading/course");
    Files.writeString(
        course.resolve("canvas.csv"),
        "Student,ID,Section,Maze (8)\nPoints Possible,,,10\nA,1,S,0.58\nB,2,S,9\nC,3,S,\nD,4,S,\n");
    Files.copy(
        course.resolve("late/c_LATE_3_13_Mine.java"), course.resolve("late/d_LATE_4_14_Mine.java"));
    String grade =
        "grade ./@% --roster ./@canvas.csv --out ./@grades".replace("@", "grading/course/");

    Run late = copy.run(grade.replace("%", "late --assignment ./grading/course/assignment.json"));
    Run onTime = copy.run(grade.replace("%", "submissions"));

    assertThat(late.err()).contains("seed 7; 2 of 4 were graded before", "is so small");
    assertThat(onTime.err())
        .contains(
            "4 of 4 were graded before",
            "B (2): since the adjustment, the site's mark became 9",
            "D (4): since the adjustment, work was handed in");
    assertThat(Files.readString(course.resolve("grades/upload.csv")).replace("\"", "").lines())
        .endsWith("Points Possible,,,10", "A,1,S,8", "C,3,S,0");
  }

  /** No seed is given, so the seed too must come from the stored state. */
  private static Run grade(Release copy, String course) {
    return copy.run(
        "grade ./@submissions --assignment ./@assignment.json --out ./@grades"
            .replace("@", course));
  }

  /** Returns what the judge said then: how many cases passed, and why one did not. */
  private static List<String> storedRemarks(Path state) throws IOException {
    List<String> remarks = new ArrayList<>();
    for (Path file : MoreFiles.listFiles(state)) {
      for (JsonNode report : Json.read(file).path("reports")) {
        report.get("explanation").forEach(line -> remarks.add(line.asText()));
        report
            .get("groups")
            .forEach(group -> remarks.add(group.get("passed") + "/" + group.get("cases")));
      }
    }
    return remarks;
  }

  private static String textOf(Path folder) throws IOException {
    StringBuilder text = new StringBuilder();
    for (Path file : MoreFiles.listFiles(folder)) {
      text.append(Files.readString(file));
    }
    return text.toString();
  }
}
