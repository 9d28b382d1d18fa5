package org.tiltyard.judge.internal.grading;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Joiner;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Multiset;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tiltyard.io.internal.print.Printable;
import org.tiltyard.io.internal.print.Spreadsheet;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.judge.internal.roster.Credit;
import org.tiltyard.judge.internal.roster.Roster;
import org.tiltyard.judge.internal.roster.Student;
import org.tiltyard.judge.internal.roster.Submission;
import org.tiltyard.judge.internal.upload.Upload;
import org.tiltyard.runner.internal.submission.SourceChoice;

/** The grades of a class: a row for each student's submission, and for each student without one. */
public final class Gradebook {
  /**
   * One row.
   *
   * @param student none if the work is credited to no one
   * @param reports each solver's, the best first; none if nothing could be judged
   * @param note such as "missing", "doubled", "not on the roster" or the groups not attempted
   * @param needsALook whether a person should decide something about it
   * @param late "yes", or how late the work was; or else empty
   */
  public record Row(
      String id,
      String name,
      Optional<Student> student,
      Optional<Submission> submission,
      List<Report> reports,
      String note,
      boolean needsALook,
      Adjustment adjustment,
      String late) {
    private Row noted(String newNote, boolean look) {
      return new Row(id, name, student, submission, reports, newNote, look, adjustment, late);
    }

    /** Returns whether the judge or the instructor gave points. */
    boolean hasPoints() {
      return !reports.isEmpty() || adjustment.changesScore();
    }

    public Optional<Report> report() {
      return reports.stream().findFirst();
    }

    public String verdict() {
      return report().map(found -> found.verdict().name()).orElse("");
    }

    public String files() {
      return submission.map(Submission::label).orElse("");
    }
  }

  private final Rubric rubric;
  private final List<Row> rows = new ArrayList<>();

  public Gradebook(Rubric rubric, Map<Submission, List<Report>> reports, Roster roster) {
    this.rubric = rubric;
    reports.forEach((submission, found) -> add(roster, submission, rubric.bestFirst(found)));
    Multiset<String> ids = HashMultiset.create(Lists.transform(rows, Row::id));
    rows.replaceAll(row -> ids.count(row.id()) > 1 ? row.noted("doubled", true) : row);
    Set<Student> credited = rows.stream().flatMap(row -> row.student().stream()).collect(toSet());
    for (Student student : roster.students()) {
      if (!credited.contains(student)) {
        rows.add(
            new Row(
                student.id(),
                student.name(),
                Optional.of(student),
                Optional.empty(),
                List.of(),
                "missing",
                true,
                Adjustment.NONE,
                ""));
      }
    }
  }

  private Gradebook(Gradebook book, UnaryOperator<Row> change) {
    rubric = book.rubric;
    book.rows.stream().map(change).forEach(rows::add);
  }

  /** Returns the ids that the rows will have, which are known before anything is judged. */
  static Set<String> idsOf(List<Submission> submissions, Roster roster) {
    Set<String> ids = new HashSet<>(Lists.transform(roster.students(), Student::id));
    submissions.stream()
        .filter(submission -> Credit.of(submission, roster).students().isEmpty())
        .forEach(submission -> ids.add(strangersId(submission, roster)));
    return ids;
  }

  /** Under a student's id, the score of work that is no one's would be taken for theirs. */
  private static String strangersId(Submission submission, Roster roster) {
    return roster.hasId(submission.id()) || submission.id().isEmpty()
        ? submission.label()
        : submission.id();
  }

  private static String joined(String... notes) {
    return Stream.of(notes).filter(note -> !note.isEmpty()).collect(joining("; "));
  }

  /** Takes the instructor's decisions by id. One for a doubled id holds for both its rows. */
  public Gradebook adjustedBy(Map<String, Adjustment> adjustments) {
    return new Gradebook(
        this, row -> adjusted(row, adjustments.getOrDefault(row.id(), Adjustment.NONE)));
  }

  private Row adjusted(Row row, Adjustment adjustment) {
    String doubt = "";
    if (adjustment.changesScore() && adjustment.score().isEmpty() && row.reports().isEmpty()) {
      doubt = "no score to add to, so none is uploaded";
    } else if (adjustment.appliedTo(judgedPoints(row)) > rubric.maxPoints() + 0.005) {
      doubt = "above the maximum";
    } else if (adjustment.score().orElse(judgedPoints(row)) + adjustment.add() < -0.005) {
      doubt = "stopped at 0";
    }
    boolean isSettled = adjustment.score().isPresent() && row.student().isPresent();
    return new Row(
        row.id(),
        row.name(),
        row.student(),
        row.submission(),
        row.reports(),
        joined(
            row.note(),
            adjustment.changesScore() ? "adjusted: " + adjustment.inWords() : "",
            doubt),
        (row.needsALook() && !isSettled) || !doubt.isEmpty(),
        adjustment,
        row.late());
  }

  /** Puts those students on the list for a person to look at, each with the reason. */
  public Gradebook doubting(Map<Student, String> doubts) {
    return new Gradebook(
        this,
        row ->
            row.student()
                .map(doubts::get)
                .map(doubt -> row.noted(joined(row.note(), doubt), true))
                .orElse(row));
  }

  /** A student with no score, with two that differ, or with one in doubt, has none to upload. */
  public Map<Student, Upload.Grade> grades() {
    Map<Student, Upload.Grade> grades = new LinkedHashMap<>();
    Multimaps.index(
            rows.stream().filter(row -> row.student().isPresent()).toList(),
            row -> row.student().orElseThrow())
        .asMap()
        .forEach(
            (student, own) -> {
              Adjustment adjustment = own.iterator().next().adjustment();
              boolean isSet = adjustment.score().isPresent();
              List<Double> scores =
                  own.stream()
                      .filter(row -> isSet || row.report().isPresent())
                      .map(this::points)
                      .distinct()
                      .toList();
              grades.put(
                  student,
                  new Upload.Grade(
                      scores.size() == 1
                              && (isSet
                                  || own.stream()
                                      .flatMap(row -> row.report().stream())
                                      .noneMatch(this::isInDoubt))
                          ? Optional.of(scores.get(0))
                          : Optional.empty(),
                      isSet,
                      adjustment.comment()));
            });
    return grades;
  }

  private void add(Roster roster, Submission submission, List<Report> reports) {
    Credit credit = Credit.of(submission, roster);
    String doubts = doubtsAbout(submission, reports);
    String remark = joined(doubts, reports.isEmpty() ? "" : reports.get(0).leftOut());
    if (credit.students().isEmpty()) {
      String late = submission.isLate() ? "yes" : "";
      String note = joined(credit.note(), remark, late.isEmpty() ? "" : "late");
      rows.add(
          new Row(
              strangersId(submission, roster),
              submission.name(),
              Optional.empty(),
              Optional.of(submission),
              reports,
              note,
              !(doubts + credit.note() + late).isEmpty(),
              Adjustment.NONE,
              late));
    }
    for (Student student : credit.students()) {
      String late = submission.isLate() ? "yes" : roster.latenessOf(student);
      String note = joined(credit.note(), remark, late.isEmpty() ? "" : "late");
      rows.add(
          new Row(
              student.id(),
              student.name(),
              Optional.of(student),
              Optional.of(submission),
              reports,
              note,
              !(doubts + late).isEmpty(),
              Adjustment.NONE,
              late));
    }
  }

  /** Returns all that a person should look at in a submission, or nothing. */
  private String doubtsAbout(Submission submission, List<Report> reports) {
    if (reports.isEmpty()) {
      return submission.hasFiles()
          ? "not judged: its files cannot be read"
          : "not judged: a link or a text, in place of files";
    }
    Report best = reports.get(0);
    List<String> doubts = new ArrayList<>(best.notes());
    best.groups().stream()
        .filter(group -> group.cases() == 0)
        .findFirst()
        .ifPresent(group -> doubts.add(group.verdictInWords() + " before the first case"));
    if (reports.size() > 1) {
      doubts.add("the best of " + reports.size() + " solvers counts: " + best.solver());
    }
    if (!submission.replaced().isEmpty()) {
      doubts.add(
          "resubmitted; the newest file of each name counts, and not "
              + Joiner.on(", ").join(Lists.transform(submission.replaced(), Path::getFileName)));
    }
    if (isInDoubt(best)) {
      doubts.add("no score is uploaded until you set one");
    }
    return String.join("; ", doubts);
  }

  /** A solver that was left out might have earned more. */
  private boolean isInDoubt(Report report) {
    return rubric.points(report) < rubric.maxPoints() - 0.005
        && report.notes().stream().anyMatch(note -> note.endsWith(SourceChoice.DOUBT));
  }

  public List<Row> rows() {
    return rows;
  }

  Rubric rubric() {
    return rubric;
  }

  public boolean hasAdjustments() {
    return rows.stream().anyMatch(row -> !row.adjustment().equals(Adjustment.NONE));
  }

  public double points(Row row) {
    return row.adjustment().appliedTo(judgedPoints(row));
  }

  private double judgedPoints(Row row) {
    return row.report().map(rubric::points).orElse(0.0);
  }

  String feedback(Row row) {
    Adjustment adjustment = row.adjustment();
    List<String> parts = new ArrayList<>();
    parts.add(row.hasPoints() ? rubric.scoreLine(points(row)) : "Score: none");
    if (adjustment.changesScore()) {
      parts.add(
          "Adjusted by the instructor"
              + (row.reports().isEmpty() ? "" : " from " + Rubric.format(judgedPoints(row)))
              + ": "
              + adjustment.inWords());
    }
    if (!adjustment.comment().isEmpty()) {
      parts.add("The instructor's comment:\n" + Printable.text(adjustment.comment()));
    }
    parts.add(row.reports().isEmpty() ? "No work was judged.\n" : rubric.findings(row.reports()));
    return String.join("\n\n", parts);
  }

  String toCsv() throws IOException {
    List<String> header =
        new ArrayList<>(List.of("id", "name", "score", "max_score", "verdict", "note", "files"));
    header.addAll(rubric.judge().groups());
    int width = header.size();
    header.add("late");
    boolean isAdjusted = hasAdjustments();
    if (isAdjusted) {
      header.addAll(List.of("judged_score", "comment"));
    }
    List<List<String>> table = new ArrayList<>(List.of(header));
    for (Row row : rows) {
      List<String> cells =
          new ArrayList<>(
              List.of(
                  row.id(),
                  row.name(),
                  Rubric.format(points(row)),
                  Rubric.format(rubric.maxPoints()),
                  row.verdict(),
                  row.note(),
                  row.files()));
      row.report()
          .ifPresent(
              report ->
                  report.groups().forEach(group -> cells.add(Rubric.format(rubric.points(group)))));
      cells.addAll(Collections.nCopies(width - cells.size(), ""));
      cells.add(row.late());
      if (isAdjusted) {
        cells.add(row.reports().isEmpty() ? "" : Rubric.format(judgedPoints(row)));
        cells.add(row.adjustment().comment());
      }
      table.add(cells);
    }
    return Spreadsheet.toCsv(table);
  }
}
