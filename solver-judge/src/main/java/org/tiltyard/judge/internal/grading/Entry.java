package org.tiltyard.judge.internal.grading;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tiltyard.judge.internal.roster.Credit;
import org.tiltyard.judge.internal.roster.Roster;
import org.tiltyard.judge.internal.roster.Student;
import org.tiltyard.judge.internal.roster.Submission;

/**
 * A place in the gradebook, which is known before anything is judged.
 *
 * @param student none if the work is credited to no one
 * @param submission none if the student handed nothing in
 * @param note why the work is no one's, that it is a group's, or "missing"; or else empty
 */
public record Entry(
    String id,
    String name,
    Optional<Student> student,
    Optional<Submission> submission,
    String note) {
  /** Returns one for each author of each submission, and for each student without one. */
  public static List<Entry> all(Collection<Submission> submissions, Roster roster) {
    List<Entry> entries = new ArrayList<>();
    Set<Student> missing = new LinkedHashSet<>(roster.students());
    for (Submission submission : submissions) {
      Credit credit = Credit.of(submission, roster);
      if (credit.students().isEmpty()) {
        // Under a student's id, the score of work that is no one's would be taken for theirs.
        String id =
            roster.hasId(submission.id()) || submission.id().isEmpty()
                ? submission.label()
                : submission.id();
        entries.add(
            new Entry(
                id, submission.name(), Optional.empty(), Optional.of(submission), credit.note()));
      }
      credit
          .students()
          .forEach(student -> entries.add(of(student, Optional.of(submission), credit.note())));
      missing.removeAll(credit.students());
    }
    missing.forEach(student -> entries.add(of(student, Optional.empty(), "missing")));
    return entries;
  }

  private static Entry of(Student student, Optional<Submission> submission, String note) {
    return new Entry(student.id(), student.name(), Optional.of(student), submission, note);
  }

  public String files() {
    return submission.map(Submission::label).orElse("");
  }

  @Override
  public String toString() {
    return student.map(Student::toString).orElse(id);
  }
}
