package org.tiltyard.judge.internal.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.tiltyard.judge.internal.GroupResult;
import org.tiltyard.judge.internal.Judge;
import org.tiltyard.judge.internal.MachineCheck;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.judge.internal.roster.Submission;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.MachineFault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.language.Language;
import org.tiltyard.runner.internal.process.ConfinementProbe;
import org.tiltyard.runner.internal.submission.SourceChoice;
import org.tiltyard.runner.internal.submission.Workspace;

/**
 * Judges submissions on all cores. Two cores may share their caches, which adds even to processor
 * time. So one that times out among the others is put off, and judged again at the end with nothing
 * else running. What it had passed stands, and for the rest only the second result counts.
 */
public final class GradingRun {
  private final Judge judge;
  private final GradingState state;
  private final Runnable onGraded;
  private final Map<Submission, String> fingerprints = new HashMap<>();
  private final Map<Submission, List<Report>> reports = new ConcurrentHashMap<>();
  private final Map<Submission, List<Report>> timedOut = new ConcurrentHashMap<>();
  private int resumed;

  /** Takes an action to run, on any thread, whenever a submission is finished. */
  public GradingRun(Judge judge, GradingState state, Runnable onGraded) {
    this.judge = judge;
    this.state = state;
    this.onGraded = onGraded;
  }

  /**
   * Returns the reports of each submission, in the same order. A link, or a file that cannot be
   * read, has none.
   *
   * @throws MachineFault if the machine cannot run one of their languages
   */
  public Map<Submission, List<Report>> grade(List<Submission> submissions, int jobs)
      throws IOException, InterruptedException {
    String suite = judge.fingerprint();
    for (Submission submission : submissions) {
      resume(submission, suite);
    }
    List<Submission> open =
        submissions.stream().filter(submission -> !reports.containsKey(submission)).toList();
    if (!open.isEmpty()) {
      checkMachine(judge, Lists.transform(open, Submission::parts));
    }
    gradeTogether(open, jobs);
    for (Submission submission : open) {
      List<Report> firstTry = timedOut.get(submission);
      if (firstTry != null) {
        save(submission, judgeAgain(judge, submission.label(), submission.parts(), firstTry));
      }
    }
    return Maps.toMap(submissions, submission -> requireNonNull(reports.get(submission)));
  }

  /**
   * Judges one submission and keeps no state. Other containers may share the machine, so a time-out
   * gets a second try.
   */
  static List<Report> gradeAlone(Judge judge, List<Path> parts) throws IOException {
    checkMachine(judge, List.of(parts));
    List<Report> reports = judge.stoppingAtTimeOut().judge("submission", parts);
    return reports.stream().anyMatch(Report::hasTimeOut)
        ? judgeAgain(judge, "submission", parts, reports)
        : reports;
  }

  private static void checkMachine(Judge judge, List<List<Path>> submissions) throws IOException {
    ConfinementProbe.require(judge.limits().confinement());
    new MachineCheck(judge.limits())
        .verify(judge.commands(), languagesOf(submissions, judge.limits()));
  }

  /** A solver with a wrong answer starts over, since its mistake is named from all its answers. */
  private static List<Report> judgeAgain(
      Judge judge, String name, List<Path> parts, List<Report> firstTry) throws IOException {
    if (!judge.referee().groupsShareCases()
        && firstTry.stream()
            .flatMap(report -> report.groups().stream())
            .allMatch(group -> !group.timedOut() || judge.isPrivate(group.name()))) {
      return judgePrivateGroupsAgain(judge, name, parts, firstTry);
    }
    Report first = firstTry.get(0);
    if (firstTry.size() > 1
        || first.groups().stream()
            .anyMatch(group -> group.verdict() != Verdict.AC && group.verdict() != Verdict.TLE)) {
      return judge.judge(name, parts);
    }
    List<String> rest =
        first.groups().stream().filter(GroupResult::timedOut).map(GroupResult::name).toList();
    return judge.withGroups(rest).judge(name, parts).stream()
        .map(second -> second.withGroups(first.groupsUpdatedBy(second)))
        .toList();
  }

  /** The submission has seen private cases, so nothing but verdicts may be taken from it again. */
  private static List<Report> judgePrivateGroupsAgain(
      Judge judge, String name, List<Path> parts, List<Report> firstTry) throws IOException {
    List<Report> secondTry =
        judge
            .withGroups(judge.groups().stream().filter(judge::isPrivate).toList())
            .judge(name, parts);
    if (secondTry.size() != firstTry.size()) {
      return firstTry;
    }
    return Streams.zip(
            firstTry.stream(),
            secondTry.stream(),
            (first, second) -> first.withGroups(first.groupsUpdatedBy(second)))
        .toList();
  }

  /** Returns how many grades were taken over from an earlier run. */
  public int resumed() {
    return resumed;
  }

  private void resume(Submission submission, String suite) throws IOException {
    if (!submission.hasFiles()) {
      finish(submission, List.of());
      return;
    }
    try {
      fingerprints.put(
          submission,
          Hashing.sha256().hashString(suite + submission.fingerprint(), UTF_8).toString());
    } catch (NoSuchFileException | AccessDeniedException unreadable) {
      finish(submission, List.of());
      return;
    }
    Optional<List<Report>> saved =
        state.find(
            submission, requireNonNull(fingerprints.get(submission)), () -> hasNotes(submission));
    // The user may have allowed the access since then.
    if (saved.isPresent() && saved.get().stream().noneMatch(Report::showsDeniedAccess)) {
      resumed++;
      finish(submission, saved.get());
    }
  }

  private boolean hasNotes(Submission submission) throws IOException {
    try (Workspace workspace = new Workspace(judge.limits())) {
      return !SourceChoice.of(workspace.collect(submission.parts())).notes().isEmpty();
    } catch (Fault unusable) {
      return true;
    }
  }

  private static Set<Language> languagesOf(List<List<Path>> submissions, ResourceLimits limits)
      throws IOException {
    Set<Language> languages = EnumSet.noneOf(Language.class);
    for (List<Path> parts : submissions) {
      try (Workspace workspace = new Workspace(limits)) {
        languages.add(SourceChoice.of(workspace.collect(parts)).language().orElse(Language.JAVA));
      } catch (Fault unusable) {
        // The judge tells its author why.
      }
    }
    return languages;
  }

  private void gradeTogether(List<Submission> submissions, int jobs)
      throws IOException, InterruptedException {
    Judge hasty = judge.stoppingAtTimeOut();
    ExecutorService threads = Executors.newFixedThreadPool(jobs);
    try {
      List<Future<Boolean>> tasks =
          submissions.stream()
              .map(submission -> threads.submit(() -> tryOnce(submission, hasty)))
              .toList();
      for (Future<Boolean> task : tasks) {
        task.get();
      }
    } catch (ExecutionException e) {
      Throwables.throwIfInstanceOf(requireNonNull(e.getCause()), IOException.class);
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IOException(e.getCause());
    } finally {
      threads.shutdownNow();
    }
  }

  /** Returns whether the grade is final. */
  private boolean tryOnce(Submission submission, Judge hasty) throws IOException {
    List<Report> found = hasty.judge(submission.label(), submission.parts());
    if (found.stream().anyMatch(Report::hasTimeOut)) {
      timedOut.put(submission, found);
      return false;
    }
    save(submission, found);
    return true;
  }

  private void save(Submission submission, List<Report> found) throws IOException {
    state.save(submission, requireNonNull(fingerprints.get(submission)), found);
    finish(submission, found);
  }

  private void finish(Submission submission, List<Report> found) {
    reports.put(submission, found);
    onGraded.run();
  }
}
