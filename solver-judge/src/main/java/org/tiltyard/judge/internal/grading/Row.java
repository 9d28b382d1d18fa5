package org.tiltyard.judge.internal.grading;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.judge.internal.assignment.Rubric;
import org.tiltyard.judge.internal.roster.Roster;
import org.tiltyard.judge.internal.roster.Submission;
import org.tiltyard.runner.internal.submission.SourceChoice;

/** One row of the gradebook: a score, and all that a person should know of it. */
public final class Row {
  private static final double ROUNDING = 0.005;

  private final Entry entry;
  private final List<Report> reports;
  private final Adjustment adjustment;
  private final double judgedPoints;
  private final String late;
  private final List<String> notes = new ArrayList<>();
  private boolean needsALook;
  private String hold = "";

  Row(Entry entry, List<Report> reports, Decision decision, Rubric rubric, Roster roster) {
    this.entry = entry;
    this.reports = rubric.bestFirst(reports);
    adjustment = decision.adjustment();
    judgedPoints = this.reports.isEmpty() ? 0 : rubric.points(this.reports.get(0));
    late =
        entry
            .submission()
            .map(work -> work.isLate() ? "yes" : entry.student().map(roster::latenessOf).orElse(""))
            .orElse("");

    notes.add(entry.note());
    needsALook =
        !entry.note().isEmpty() && (entry.student().isEmpty() || entry.submission().isEmpty());
    entry.submission().ifPresent(work -> reviewWork(work, roster));
    // A score that the instructor set settles all of the above.
    needsALook &= !isSet() || entry.student().isEmpty();
    reviewAdjustment(rubric.maxPoints());
    if (!decision.changes().isEmpty()) {
      holdBack("since the adjustment, " + String.join(" and ", decision.changes()));
    } else if (!isSet()
        && !decision.isConfirmed()
        && judgedPoints < rubric.maxPoints() - ROUNDING) {
      report().flatMap(this::doubtAbout).ifPresent(this::holdBack);
    }
  }

  private void reviewWork(Submission submission, Roster roster) {
    if (reports.isEmpty()) {
      review(
          "not judged: "
              + (submission.hasFiles()
                  ? "its files cannot be read"
                  : "a link or a text, in place of files"));
      return;
    }
    Report best = reports.get(0);
    best.notes().forEach(this::review);
    best.groups().stream()
        .filter(group -> group.cases() == 0)
        .findFirst()
        .ifPresent(group -> review(group.verdictInWords() + " before the first case"));
    if (reports.size() > 1) {
      review("the best of " + reports.size() + " solvers counts: " + best.solver());
    }
    if (!submission.replaced().isEmpty()) {
      review(
          "resubmitted; the newest work counts, and not "
              + String.join(", ", submission.replaced()));
    }
    notes.add(best.leftOut());
    if (entry.student().filter(roster::hasOnlyADraft).isPresent()) {
      review("a draft, which was not submitted");
    }
    if (!late.isEmpty()) {
      review("late");
    }
  }

  private void reviewAdjustment(double maximum) {
    if (!adjustment.changesScore()) {
      return;
    }
    notes.add("adjusted: " + adjustment.inWords());
    if (!isSet() && reports.isEmpty()) {
      review("no score to add to, so none is uploaded");
    } else if (points() > maximum + ROUNDING) {
      review("above the maximum");
    } else if (adjustment.unclamped(judgedPoints) < -ROUNDING) {
      review("stopped at 0");
    }
  }

  /** Returns why right work might have lost these points. */
  private Optional<String> doubtAbout(Report best) {
    if (best.groups().stream().allMatch(group -> group.cases() == 0)) {
      return Optional.of("no case ran");
    }
    if (best.showsDeniedAccess()) {
      return Optional.of("a denied access cost it points");
    }
    return best.notes().stream()
        .filter(note -> note.endsWith(SourceChoice.DOUBT))
        .findAny()
        .map(note -> "a solver that was left out might earn more");
  }

  /** Puts the row on the list for a person to look at. */
  public void review(String reason) {
    notes.add(reason);
    needsALook = true;
  }

  /** Keeps the row out of the upload too. */
  public void holdBack(String reason) {
    review("held back: " + reason);
    hold = reason;
  }

  public Entry entry() {
    return entry;
  }

  /** Returns each solver's report, the best first. There is none if nothing could be judged. */
  List<Report> reports() {
    return reports;
  }

  public Optional<Report> report() {
    return reports.stream().findFirst();
  }

  public Adjustment adjustment() {
    return adjustment;
  }

  boolean isSet() {
    return adjustment.score() != null;
  }

  /** Returns whether the judge or the instructor gave points. */
  boolean hasPoints() {
    return !reports.isEmpty() || adjustment.changesScore();
  }

  /** No penalty takes a score below 0. */
  public double points() {
    return Math.max(0, adjustment.unclamped(judgedPoints));
  }

  double judgedPoints() {
    return judgedPoints;
  }

  public String verdict() {
    return report().map(found -> found.verdict().name()).orElse("");
  }

  /** Returns "yes", or how late the work was; or else nothing. */
  String late() {
    return late;
  }

  public String note() {
    return notes.stream().filter(note -> !note.isEmpty()).collect(joining("; "));
  }

  boolean needsALook() {
    return needsALook;
  }

  public boolean isHeld() {
    return !hold.isEmpty();
  }

  /** Returns why the row is held back, or nothing. */
  public String hold() {
    return hold;
  }
}
