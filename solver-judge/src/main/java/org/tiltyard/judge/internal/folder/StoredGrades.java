package org.tiltyard.judge.internal.folder;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.tiltyard.judge.internal.Judge;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.judge.internal.grading.GradingRun;
import org.tiltyard.judge.internal.roster.Submission;
import org.tiltyard.runner.internal.Verdict;

/**
 * Saves each grade as soon as it is finished, and judges only what has no grade that still holds.
 */
final class StoredGrades {
  private final Judge judge;
  private final GradingState state;
  private final Map<Submission, List<Report>> reports = new ConcurrentHashMap<>();
  private final Map<Submission, String> open = new LinkedHashMap<>();
  private final Set<Submission> unchecked = new HashSet<>();
  private int resumed;

  /** Takes each submission with the hash of its files. */
  StoredGrades(Judge judge, GradingState state, Map<Submission, String> hashes) throws IOException {
    this.judge = judge;
    this.state = state;
    String suite = judge.fingerprint();
    for (Map.Entry<Submission, String> each : hashes.entrySet()) {
      if (each.getKey().hasFiles()) {
        resume(
            each.getKey(), !each.getValue().isEmpty(), GradingState.hash(suite + each.getValue()));
      }
    }
  }

  private void resume(Submission submission, boolean wasRead, String fingerprint)
      throws IOException {
    Optional<GradingState.Grade> saved =
        state.find(GradingState.gradeFileOf(submission), GradingState.Grade.class);
    boolean hasFiles = wasRead && submission.parts().stream().allMatch(Files::exists);
    if (saved.isPresent()
        && saved.get().fingerprint().equals(fingerprint)
        && (!hasFiles || stillHolds(saved.get(), submission))) {
      resumed++;
      reports.put(submission, saved.get().reports());
    } else if (hasFiles) {
      open.put(submission, fingerprint);
    } else if (saved.isPresent()
        && saved.get().reports().stream().allMatch(report -> EarlierRelease.suits(judge, report))) {
      unchecked.add(submission);
      reports.put(submission, saved.get().reports());
    }
  }

  /**
   * The user may have allowed an access that was denied. Earlier releases chose among a
   * submission's files otherwise, and gave some right solvers a crash or a time-out.
   */
  private boolean stillHolds(GradingState.Grade grade, Submission submission) throws IOException {
    return grade.reports().stream().noneMatch(Report::showsDeniedAccess)
        && (grade.version() == GradingState.VERSION
            || (grade.reports().stream()
                    .flatMap(report -> report.groups().stream())
                    .allMatch(
                        group ->
                            Set.of(Verdict.AC, Verdict.WA, Verdict.NA).contains(group.verdict()))
                && GradingRun.choiceOf(submission.parts(), judge.limits())
                    .filter(choice -> choice.notes().isEmpty())
                    .isPresent()));
  }

  /** Returns the reports of each submission that has any. */
  Map<Submission, List<Report>> complete(GradesFolder.Judging judging)
      throws IOException, InterruptedException {
    if (!open.isEmpty()) {
      judging.judge(judge, List.copyOf(open.keySet()), this::save);
    }
    return reports;
  }

  private void save(Submission submission, List<Report> found) throws IOException {
    state.save(
        GradingState.gradeFileOf(submission),
        new GradingState.Grade(
            GradingState.VERSION, submission.label(), requireNonNull(open.get(submission)), found));
    reports.put(submission, found);
  }

  /** Returns whether a submission has only an old grade, with no files to check it against. */
  boolean isUnchecked(Submission submission) {
    return unchecked.contains(submission);
  }

  int resumed() {
    return resumed;
  }
}
