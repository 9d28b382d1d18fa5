package org.tiltyard.judge.internal.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.collect.Maps;
import com.google.common.hash.Hashing;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.tiltyard.judge.internal.Judge;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.judge.internal.roster.Submission;
import org.tiltyard.runner.internal.Fault;

/**
 * Judges submissions on all cores. One that times out among the others is put off, and judged again
 * at the end with nothing else running; only that second result counts.
 */
public final class GradingRun {
  private final Judge judge;
  private final GradingState state;
  private final Runnable onGraded;
  private final String suiteFingerprint;
  private final Map<Submission, List<Report>> reports = new ConcurrentHashMap<>();
  private final AtomicInteger resumed = new AtomicInteger();

  /** Takes an action to run, on any thread, whenever a submission is finished. */
  public GradingRun(Judge judge, GradingState state, Runnable onGraded) {
    this.judge = judge;
    this.state = state;
    this.onGraded = onGraded;
    suiteFingerprint =
        judge.referee().fingerprint(judge.groups())
            + new TreeSet<>(judge.privateGroups())
            + judge.limits().timeFactor()
            + " "
            + judge.limits().megabytes();
  }

  /** Returns the reports of each submission, in the same order. */
  public Map<Submission, List<Report>> grade(List<Submission> submissions, int jobs)
      throws IOException, InterruptedException {
    Judge hasty = judge.stoppingAtTimeOut();
    ExecutorService threads = Executors.newFixedThreadPool(jobs);
    try {
      List<Future<Boolean>> tasks =
          submissions.stream()
              .map(submission -> threads.submit(() -> grade(submission, hasty)))
              .toList();
      for (Future<Boolean> task : tasks) {
        task.get();
      }
    } catch (ExecutionException e) {
      Throwables.throwIfInstanceOf(Throwables.getRootCause(e), IOException.class);
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IOException(e.getCause());
    } finally {
      threads.shutdownNow();
    }
    for (Submission submission : submissions) {
      if (!reports.containsKey(submission)) {
        grade(submission, judge);
      }
    }
    return Maps.toMap(submissions, submission -> requireNonNull(reports.get(submission)));
  }

  /** Returns how many grades were taken over from an earlier run. */
  public int resumed() {
    return resumed.get();
  }

  /** Returns whether the grade is final. */
  @CanIgnoreReturnValue
  private boolean grade(Submission submission, Judge by) throws IOException {
    List<Report> found;
    try {
      String fingerprint =
          Hashing.sha256()
              .hashString(suiteFingerprint + submission.fingerprint(), UTF_8)
              .toString();
      Optional<List<Report>> saved = state.find(submission, fingerprint);
      found = saved.isPresent() ? saved.get() : by.judge(submission.label(), submission.parts());
      if (saved.isPresent()) {
        resumed.incrementAndGet();
      } else if (by.stopsAtTimeOut() && found.stream().anyMatch(Report::hasTimeOut)) {
        return false;
      } else {
        state.save(submission, fingerprint, found);
      }
    } catch (NoSuchFileException | AccessDeniedException e) {
      found =
          List.of(
              by.withoutCases(
                  submission.label(),
                  new Fault(Fault.Kind.DOES_NOT_BUILD, "cannot read " + e.getFile()),
                  ""));
    }
    reports.put(submission, found);
    onGraded.run();
    return true;
  }
}
