package org.tiltyard.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.cli.Entrance;

/** A grading run that a release began is resumed, with the same scores and the same feedback. */
class StoredGradesTest {
  @EachRelease
  void tiltIsNotGradedAgain(Release release, @TempDir Path folder) throws IOException {
    assertResumes(release, folder, "grading/tilt/");
  }

  /**
   * The first release's route cases let wrong planners pass, so its grades cannot stand beside new
   * ones.
   */
  @EachRelease
  void routeIsGradedAnewUnderTheStoredSeed(Release release, @TempDir Path folder)
      throws IOException {
    Release copy = release.copyTo(folder);
    String seed =
        Json.read(release.file("grading/route/grades/state/seed.json")).get("seed").asText();

    Entrance.Outcome outcome =
        copy.answer(
            "grade ./@submissions --assignment ./@assignment.json --out ./@grades"
                .replace("@", "grading/route/"));

    assertThat(outcome.err()).contains("seed " + seed + ";");
    assertThat(textOf(copy.file("grading/route/grades/feedback"))).contains("WA (wrong answer)");
  }

  @EachRelease
  void chaseIsNotGradedAgain(Release release, @TempDir Path folder) throws IOException {
    assertResumes(release, folder, "grading/chase/");
  }

  private static void assertResumes(Release release, Path folder, String course)
      throws IOException {
    Release copy = release.copyTo(folder);
    String gradebook = course + "grades/gradebook.csv";
    Files.delete(copy.file(gradebook));
    int count = MoreFiles.listFiles(release.file(course + "submissions")).size();

    // No seed is given, so that too must come from the stored state.
    Entrance.Outcome outcome =
        copy.answer(
            "grade ./@submissions --assignment ./@assignment.json --out ./@grades"
                .replace("@", course));

    assertThat(outcome.err()).contains(count + " of " + count + " were graded before");
    Facts.assertKept(
        gradebook, Csv.facts(release.file(gradebook)), Csv.facts(copy.file(gradebook)));
    assertThat(textOf(copy.file(course + "grades/feedback")))
        .contains(storedRemarks(release.file(course + "grades/state")));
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
