package org.tiltyard.judge.internal.folder;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.tiltyard.io.internal.output.Inputs;
import org.tiltyard.io.internal.output.OutputFolder;
import org.tiltyard.io.internal.output.WholeFiles;
import org.tiltyard.judge.internal.Judge;
import org.tiltyard.judge.internal.assignment.Assignment;
import org.tiltyard.judge.internal.assignment.AssignmentFile;
import org.tiltyard.judge.internal.assignment.Rubric;
import org.tiltyard.judge.internal.grading.GradeFiles;
import org.tiltyard.judge.internal.grading.Gradebook;
import org.tiltyard.judge.internal.grading.GradingRun;
import org.tiltyard.judge.internal.grading.Row;
import org.tiltyard.judge.internal.roster.Submission;
import org.tiltyard.judge.internal.upload.Upload;
import org.tiltyard.judge.internal.upload.UploadHistory;
import org.tiltyard.model.InvalidProblemException;

/**
 * One run of {@code grade} in an output folder. The constructor checks the request against what the
 * folder remembers and writes nothing, so a run that is refused changes nothing.
 */
public final class GradesFolder {
  /** Judges submissions, and hands over each one's reports as soon as they are final. */
  public interface Judging {
    void judge(Judge judge, List<Submission> submissions, GradingRun.Listener listener)
        throws IOException, InterruptedException;
  }

  /**
   * A run's results.
   *
   * @param sheet none unless the roster is a site's export
   * @param staleness why that sheet must not be uploaded, or empty
   * @param resumed how many of the class's submissions kept an earlier grade
   * @param joined how many of those submissions are not in this run's folder
   */
  public record Marks(
      Gradebook book,
      long seed,
      Optional<Upload.Sheet> sheet,
      String staleness,
      int submissions,
      int resumed,
      int joined) {
    public Optional<Upload.Sheet> upload() {
      return sheet.filter(each -> staleness.isEmpty());
    }
  }

  private static final String UPLOADS = "uploads.json";

  private final OutputFolder folder;
  private final GradingState state;
  private final Assignment assignment;
  private final OwnRoster roster;
  private final Intake intake;
  private final Optional<Upload> upload;
  private final Decisions decisions;

  public GradesFolder(Path path, GradeRequest request, Inputs inputs, Consumer<String> listener)
      throws IOException {
    state = new GradingState(new OutputFolder(path, List.of(), inputs, listener));
    EarlierRelease earlier = EarlierRelease.read(path, state);
    List<String> differences = new ArrayList<>();
    assignment = OwnAssignment.settle(request, state, earlier, differences);
    roster = OwnRoster.settle(request, state, differences);
    intake = new Intake(path, request, roster.roster(), inputs, state, earlier);
    folder = new OutputFolder(path, GradeFiles.NAMES, intake.inputs(), listener);
    // No other assignment's folder must ever choose the same heading for a new column.
    String tag =
        GradingState.hash(AssignmentFile.toJson(assignment) + "" + intake.hashes().values())
            .substring(0, 6);
    upload =
        Upload.of(
            roster.roster(),
            request.scoreColumn(),
            tag,
            state.find(UPLOADS, UploadHistory.class).orElse(UploadHistory.NONE),
            differences);
    if (!differences.isEmpty() && !request.amends()) {
      throw new InvalidProblemException(
          path
              + " belongs to another assignment, so nothing was graded:\n  "
              + String.join("\n  ", differences)
              + "\n"
              + "For a new assignment choose another --out. If this is the same one, corrected, add"
              + " --amend.");
    }
    if (request.amends() && differences.isEmpty() && request.assignment().isEmpty()) {
      listener.accept(
          "tiltyard: warning: nothing was amended; name the corrected file with --assignment");
    }
    decisions = new Decisions(path, request.confirmed(), intake, roster, state, listener);
    decisions.update(upload, Rubric.format(assignment.rubric().maxPoints()), earlier);
    assignment
        .weakSeedWarning()
        .ifPresent(warning -> listener.accept("tiltyard: warning: " + warning));
  }

  /** Judges what has no grade yet, and remembers all that the next run needs. */
  public Marks grade(Judging judging) throws IOException, InterruptedException {
    GradingState.prepare(state.path(""));
    OwnAssignment.save(assignment, state);
    Rubric rubric = assignment.rubric();
    StoredGrades grades = StoredGrades.complete(rubric.judge(), state, intake.hashes(), judging);
    Gradebook book =
        Gradebook.of(
            rubric, decisions.entries(), grades.reports(), decisions.byId(), roster.roster());
    for (Row row : book.rows()) {
      if (row.entry().submission().filter(grades.unchecked()::contains).isPresent()) {
        row.holdBack(
            "this is an earlier grade, and its files are not here; grade their folder again");
      }
    }
    Optional<Upload.Sheet> sheet = upload.map(site -> site.fill(book.grades(), rubric.maxPoints()));
    Marks marks =
        new Marks(
            book,
            assignment.seed().orElseThrow(),
            sheet,
            roster.staleness(),
            intake.hashes().size(),
            grades.resumed(),
            intake.joined());
    if (marks.upload().isPresent()) {
      // The history is saved before the upload is written, so that we know every mark again.
      state.save(UPLOADS, sheet.orElseThrow().history());
      for (Row row : book.rows()) {
        row.entry()
            .student()
            .ifPresent(student -> sheet.get().doubts().get(student).forEach(row::review));
      }
    }
    roster.save(state);
    decisions.save();
    intake.save();
    return marks;
  }

  /** Writes the files that the instructor reads, hands out and uploads. */
  public void write(Marks marks) throws IOException {
    folder.update(update -> GradeFiles.write(marks.book(), marks.upload(), update));
    AdjustmentsFile.createIfAbsent(folder.path());
    for (String name : List.of("feedback", "sources")) {
      WholeFiles.prepareFolder(folder.path().resolve(name));
    }
  }
}
