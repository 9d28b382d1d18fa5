package org.tiltyard.judge.internal.folder;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.tiltyard.judge.internal.Judge;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.judge.internal.grading.GradingRun;
import org.tiltyard.judge.internal.roster.Submission;
import org.tiltyard.runner.internal.Verdict;

/**
 * The reports of each submission that has any.
 *
 * @param unchecked those with only an old grade, and no files to check it against
 * @param resumed how many kept a grade that still holds
 */
record StoredGrades(Map<Submission, List<Report>> reports, Set<Submission> unchecked, int resumed) {
  /**
   * Judges only what has no grade that still holds, and saves each grade as soon as it is finished.
   * Takes each submission with the hash of its files.
   */
  static StoredGrades complete(
      Judge judge, GradingState state, Map<Submission, String> hashes, GradesFolder.Judging judging)
      throws IOException, InterruptedException {
    String suite = judge.fingerprint();
    Function<Submission, String> fingerprint = work -> GradingState.hash(suite + hashes.get(work));
    Map<Submission, List<Report>> reports = new ConcurrentHashMap<>();
    Set<Submission> unchecked = new HashSet<>();
    List<Submission> open = new ArrayList<>();
    for (Submission work : hashes.keySet().stream().filter(Submission::hasFiles).toList()) {
      Optional<GradingState.Grade> saved =
          state.find(GradingState.gradeFileOf(work), GradingState.Grade.class);
      boolean hasFiles =
          !"".equals(hashes.get(work)) && work.parts().stream().allMatch(Files::exists);
      if (saved.isPresent()
          && saved.get().fingerprint().equals(fingerprint.apply(work))
          && (!hasFiles || stillHolds(saved.get(), work, judge))) {
        reports.put(work, saved.get().reports());
      } else if (hasFiles) {
        open.add(work);
      } else if (saved.isPresent()
          && saved.get().reports().stream().allMatch(old -> EarlierRelease.suits(judge, old))) {
        unchecked.add(work);
        reports.put(work, saved.get().reports());
      }
    }
    int resumed = reports.size() - unchecked.size();
    if (!open.isEmpty()) {
      judging.judge(
          judge,
          open,
          (work, found) -> {
            state.save(
                GradingState.gradeFileOf(work),
                new GradingState.Grade(
                    GradingState.VERSION, work.label(), fingerprint.apply(work), found));
            reports.put(work, found);
          });
    }
    return new StoredGrades(reports, unchecked, resumed);
  }

  /**
   * The user may have allowed an access that was denied. Earlier releases chose among a
   * submission's files otherwise, and gave some right solvers a crash or a time-out.
   */
  private static boolean stillHolds(GradingState.Grade grade, Submission submission, Judge judge)
      throws IOException {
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
}
