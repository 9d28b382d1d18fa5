package org.tiltyard.judge.internal.folder;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.io.internal.output.Inputs;
import org.tiltyard.judge.internal.GroupResult;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.judge.internal.assignment.AssignmentFile;
import org.tiltyard.judge.internal.roster.Submission;
import org.tiltyard.runner.internal.Verdict;

/** Grades a class whose reports are made up, so nothing is run. */
final class MadeUpClass {
  final List<String> warnings = new ArrayList<>();
  final Path out;
  String assignment = "{weights: {examples: 25, timing: 75}}";
  String submissions = "in";
  boolean amends;
  boolean forgetsOthers;
  List<String> confirmed = List.of();
  Duration exportAge = Duration.ZERO;
  GradesFolder.Marks marks;
  private final Path folder;

  MadeUpClass(Path folder) {
    this.folder = folder;
    out = folder.resolve("out");
  }

  private static Report report(String solver, Verdict timing) {
    return new Report(
        solver,
        List.of(
            new GroupResult("examples", Verdict.AC, 3, 3, "", "", 0.5, 0, false),
            new GroupResult("timing", timing, 0, 9, "", "", 1, 0, false)),
        "",
        List.of(),
        timing == Verdict.WA ? "a <slip>" : "");
  }

  /**
   * A file whose name has "wrong" in it earns 25 points, "broken" or "denied" none, and any other
   * 100.
   */
  private static List<Report> reportsOf(String name) {
    if (name.contains("broken") || name.contains("denied")) {
      List<GroupResult> groups =
          Stream.of("examples", "timing")
              .map(
                  group ->
                      name.contains("broken")
                          ? GroupResult.of(group, Verdict.CE, 0, 0, "")
                          : GroupResult.of(group, Verdict.RTE, 0, 3, "Permission denied"))
              .toList();
      return List.of(new Report("only", groups, "", List.of(), ""));
    }
    return name.contains("wrong")
        ? List.of(report("only", Verdict.WA))
        : name.contains("two")
            ? List.of(report("other", Verdict.RTE), report("best", Verdict.AC))
            : List.of(report("best", Verdict.AC));
  }

  /** Exports the roster and grades the files. With no text, the last export is used again. */
  void grade(String rosterText, String scoreColumn, String... files) throws IOException {
    Path in = Files.createDirectories(folder.resolve(submissions));
    MoreFiles.deleteDirectoryContents(in, RecursiveDeleteOption.ALLOW_INSECURE);
    for (String file : files) {
      Files.writeString(in.resolve(file), "# " + file);
    }
    Path roster = folder.resolve("roster.csv");
    if (rosterText != null) {
      Files.setLastModifiedTime(
          Files.writeString(roster, rosterText), FileTime.from(Instant.now().minus(exportAge)));
    }
    GradeRequest request =
        new GradeRequest(
            in,
            Optional.of(
                AssignmentFile.read(Files.writeString(folder.resolve("a.json"), assignment))),
            read -> read,
            Optional.of(roster),
            Optional.empty(),
            Optional.empty(),
            Optional.ofNullable(scoreColumn),
            amends,
            forgetsOthers,
            confirmed,
            Instant.now());
    GradesFolder grades = new GradesFolder(out, request, Inputs.NONE, this::hear);
    try {
      marks =
          grades.grade(
              (judge, open, listener) -> {
                for (Submission submission : open) {
                  listener.graded(submission, reportsOf(submission.label()));
                }
              });
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
    marks.sheet().ifPresent(sheet -> warnings.addAll(sheet.warnings()));
    grades.write(marks);
  }

  private void hear(String line) {
    if (!line.startsWith("moved to")) {
      warnings.add(line);
    }
  }

  void adjust(String text) throws IOException {
    Files.writeString(Files.createDirectories(out).resolve("adjustments.csv"), text);
  }

  String text(String name) throws IOException {
    return Files.readString(out.resolve(name)).replace("\uFEFF", "");
  }

  /** Returns a table's lines without their quotes. */
  List<String> lines(String name) throws IOException {
    return text(name).replace("\"", "").lines().toList();
  }

  List<String> upload() throws IOException {
    return lines("upload.csv");
  }

  /** Returns the part of the class's page that lists what a person should look at. */
  String looks() throws IOException {
    return text("class.html").replaceFirst("(?s)<h2>Submissions by score.*", "");
  }
}
