package org.tiltyard.judge.internal.grading;

import com.google.common.collect.Maps;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.internal.output.Inputs;
import org.tiltyard.judge.internal.GroupResult;
import org.tiltyard.judge.internal.Judging;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.judge.internal.roster.Roster;
import org.tiltyard.judge.internal.roster.Submission;
import org.tiltyard.judge.internal.roster.SubmissionFolder;
import org.tiltyard.judge.internal.upload.Upload;
import org.tiltyard.runner.internal.Verdict;

/** Grades a class whose reports are made up, so nothing is run. */
final class MadeUpClass {
  private static final Rubric RUBRIC =
      new Rubric(
          Judging.of(ProblemKind.TILT, "examples", "timing"),
          Map.of("examples", 25.0, "timing", 75.0),
          false);

  final List<String> warnings = new ArrayList<>();
  final Path out;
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
        timing == Verdict.WA ? "a <slip>" : "",
        List.of());
  }

  /** A file whose name has "wrong" in it earns 25 points, and any other 100. */
  void grade(String rosterText, String scoreColumn, String... files) throws IOException {
    Path in = Files.createDirectories(folder.resolve("in"));
    MoreFiles.deleteDirectoryContents(in, RecursiveDeleteOption.ALLOW_INSECURE);
    for (String file : files) {
      Files.writeString(in.resolve(file), "# " + file);
    }
    Roster roster =
        Roster.read(Files.writeString(folder.resolve("roster.csv"), rosterText), Optional.empty());
    List<Submission> submissions =
        SubmissionFolder.list(in, Optional.empty(), roster, path -> false);
    GradesFolder grades =
        new GradesFolder(out, ProblemKind.TILT, in, submissions, roster, Inputs.NONE, moved -> {});
    Optional<Upload> upload =
        Upload.of(roster, Optional.ofNullable(scoreColumn), grades.state().uploads());
    Map<Submission, List<Report>> reports =
        Maps.toMap(
            submissions,
            submission ->
                !submission.hasFiles()
                    ? List.of()
                    : submission.label().contains("wrong")
                        ? List.of(report("only", Verdict.WA))
                        : submission.label().contains("two")
                            ? List.of(report("other", Verdict.RTE), report("best", Verdict.AC))
                            : List.of(report("best", Verdict.AC)));
    Gradebook book =
        new Gradebook(RUBRIC, reports, roster).adjustedBy(grades.readAdjustments(warnings::add));
    Optional<Upload.Sheet> sheet = upload.map(site -> site.fill(book.grades(), RUBRIC.maxPoints()));
    sheet.ifPresent(filled -> warnings.addAll(filled.warnings()));
    grades.write(book.doubting(sheet.map(Upload.Sheet::doubts).orElse(Map.of())), sheet);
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
