package org.tiltyard.judge.internal.grading;

import com.google.common.collect.Sets;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.judge.internal.roster.Roster;
import org.tiltyard.judge.internal.roster.Submission;

/**
 * Whose work an output folder has the results of.
 *
 * @param folder the real path of the submissions that were graded last
 * @param latest the ids of those submissions
 * @param work a hash of each submission by its id, from every run of this assignment
 * @param rowIds the gradebook's ids in all those runs, any of which the adjustments may name
 */
record GradedClass(
    String problem,
    String folder,
    Set<String> latest,
    Map<String, String> work,
    Set<String> rowIds) {
  /** Fewer students than this may well all hand in again. */
  private static final int SMALLEST_CLASS = 3;

  static GradedClass of(
      ProblemKind<?> problem, Path folder, List<Submission> submissions, Roster roster)
      throws IOException {
    Map<String, String> work = new TreeMap<>();
    for (Submission submission : submissions) {
      try {
        work.put(submission.id(), submission.fingerprint());
      } catch (NoSuchFileException | AccessDeniedException unreadable) {
        work.put(submission.id(), "");
      }
    }
    return new GradedClass(
        problem.name(),
        folder.toRealPath().toString(),
        work.keySet(),
        work,
        Gradebook.idsOf(submissions, roster));
  }

  /**
   * Returns whether this is other work than the earlier decisions were about: most of the same
   * students are here, and none with the same files. A folder of late work is not that.
   */
  boolean isAnotherAssignmentThan(GradedClass earlier) {
    Set<String> both = Sets.intersection(latest, earlier.work.keySet());
    return !problem.equals(earlier.problem)
        || (2 * both.size() > earlier.work.size()
            && both.stream().noneMatch(id -> Objects.equals(work.get(id), earlier.work.get(id)))
            && (!folder.equals(earlier.folder) || both.size() >= SMALLEST_CLASS));
  }

  /** Returns whether these results are a newer version of all the earlier ones. */
  boolean supersedes(GradedClass earlier) {
    return folder.equals(earlier.folder)
        && latest.containsAll(earlier.latest)
        && !isAnotherAssignmentThan(earlier);
  }

  /** Returns what to remember after this run has followed that one. */
  GradedClass after(GradedClass earlier) {
    if (isAnotherAssignmentThan(earlier)) {
      return this;
    }
    Map<String, String> all = new TreeMap<>(earlier.work);
    all.putAll(work);
    return new GradedClass(
        problem, folder, latest, all, new TreeSet<>(Sets.union(rowIds, earlier.rowIds)));
  }
}
