package org.tiltyard.judge.internal.grading;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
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
  /** Takes a submission's final reports, on any thread. */
  public interface Listener {
    void graded(Submission submission, List<Report> reports) throws IOException;
  }

  private GradingRun() {}

  /**
   * Judges that many submissions at once.
   *
   * @throws MachineFault if the machine cannot run one of their languages
   */
  public static void grade(Judge judge, List<Submission> submissions, int jobs, Listener listener)
      throws IOException, InterruptedException {
    checkMachine(judge, submissions);
    Map<Submission, List<Report>> timedOut = new ConcurrentHashMap<>();
    List<Callable<Boolean>> firstTries = new ArrayList<>();
    for (Submission submission : submissions) {
      firstTries.add(
          () -> {
            List<Report> reports = firstTry(judge, submission.label(), submission.parts());
            if (reports.stream().anyMatch(Report::hasTimeOut)) {
              timedOut.put(submission, reports);
              return false;
            }
            listener.graded(submission, reports);
            return true;
          });
    }
    runTogether(firstTries, jobs);
    for (Submission submission : submissions) {
      List<Report> first = timedOut.get(submission);
      if (first != null) {
        listener.graded(
            submission, judgeAgain(judge, submission.label(), submission.parts(), first));
      }
    }
  }

  private static void checkMachine(Judge judge, List<Submission> submissions) throws IOException {
    ConfinementProbe.require(judge.limits().confinement());
    Set<Language> languages = EnumSet.noneOf(Language.class);
    for (Submission submission : submissions) {
      choiceOf(submission.parts(), judge.limits())
          .ifPresent(choice -> languages.add(choice.language().orElse(Language.JAVA)));
    }
    new MachineCheck(judge.limits()).verify(judge.commands(), languages);
  }

  /** Returns none for files that cannot be used, of which the judge tells their author. */
  public static Optional<SourceChoice> choiceOf(List<Path> parts, ResourceLimits limits)
      throws IOException {
    try (Workspace workspace = new Workspace(limits)) {
      return Optional.of(SourceChoice.of(workspace.collect(parts)));
    } catch (Fault unusable) {
      return Optional.empty();
    }
  }

  /** A starter does nothing, which is right in some cases. It earns no points for those. */
  private static List<Report> firstTry(Judge judge, String name, List<Path> parts)
      throws IOException {
    if (choiceOf(parts, judge.limits()).filter(SourceChoice::isOnlyAStarter).isEmpty()) {
      return judge.stoppingAtTimeOut().judge(name, parts);
    }
    String cause = "it is the untouched starter";
    List<GroupResult> groups =
        judge.groups().stream()
            .map(group -> GroupResult.of(group, Verdict.WA, 0, 1, cause))
            .toList();
    return List.of(new Report(name, groups, "", List.of(), cause, List.of(cause), ""));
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

  private static void runTogether(List<Callable<Boolean>> tasks, int jobs)
      throws IOException, InterruptedException {
    ExecutorService threads = Executors.newFixedThreadPool(jobs);
    try {
      for (Future<Boolean> task : tasks.stream().map(threads::submit).toList()) {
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
}
