package org.tiltyard.judge.internal.grading;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tiltyard.io.internal.Spreadsheet;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.judge.internal.roster.Credit;
import org.tiltyard.judge.internal.roster.Roster;
import org.tiltyard.judge.internal.roster.Student;
import org.tiltyard.judge.internal.roster.Submission;

/** The grades of a class: a row for each student's submission, and for each student without one. */
public final class Gradebook {
  /**
   * One row.
   *
   * @param student none if the work is credited to no one
   * @param reports each solver's, the best first; none if nothing could be judged
   * @param note such as "missing", "doubled", "not on the roster" or the groups not attempted
   * @param needsALook whether a person should decide something about it
   */
  public record Row(
      String id,
      String name,
      Optional<Student> student,
      Optional<Submission> submission,
      List<Report> reports,
      String note,
      boolean needsALook) {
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
  private final Roster roster;
  private final List<Row> rows = new ArrayList<>();

  public Gradebook(Rubric rubric, Map<Submission, List<Report>> reports, Roster roster) {
    this.rubric = rubric;
    this.roster = roster;
    reports.forEach((submission, found) -> add(submission, rubric.bestFirst(found)));
    Multiset<String> ids = HashMultiset.create(Lists.transform(rows, Row::id));
    rows.replaceAll(
        row ->
            ids.count(row.id()) > 1
                ? new Row(
                    row.id(),
                    row.name(),
                    row.student(),
                    row.submission(),
                    row.reports(),
                    "doubled",
                    true)
                : row);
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
                true));
      }
    }
  }

  private void add(Submission submission, List<Report> reports) {
    Credit credit = Credit.of(submission, roster);
    String remark;
    if (reports.isEmpty()) {
      remark =
          submission.hasFiles()
              ? "not judged: its files cannot be read"
              : "not judged: a link or a text, in place of files";
    } else {
      remark = reports.get(0).notes().stream().findFirst().orElse(reports.get(0).leftOut());
    }
    boolean isOdd = reports.isEmpty() || !reports.get(0).notes().isEmpty();
    if (credit.students().isEmpty()) {
      // Under a student's id, its score would be taken for theirs.
      String id =
          roster.hasId(submission.id()) || submission.id().isEmpty()
              ? submission.label()
              : submission.id();
      rows.add(
          new Row(
              id,
              submission.name(),
              Optional.empty(),
              Optional.of(submission),
              reports,
              credit.note().isEmpty() ? remark : credit.note(),
              isOdd || !credit.note().isEmpty()));
    }
    String note =
        Stream.of(credit.note(), remark).filter(text -> !text.isEmpty()).collect(joining("; "));
    for (Student student : credit.students()) {
      rows.add(
          new Row(
              student.id(),
              student.name(),
              Optional.of(student),
              Optional.of(submission),
              reports,
              note,
              isOdd));
    }
  }

  public List<Row> rows() {
    return rows;
  }

  Rubric rubric() {
    return rubric;
  }

  Roster roster() {
    return roster;
  }

  public double points(Row row) {
    return row.report().map(rubric::points).orElse(0.0);
  }

  String toCsv() throws IOException {
    List<String> header =
        new ArrayList<>(List.of("id", "name", "score", "max_score", "verdict", "note", "files"));
    header.addAll(rubric.judge().groups());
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
      cells.addAll(Collections.nCopies(header.size() - cells.size(), ""));
      table.add(cells);
    }
    return Spreadsheet.toCsv(table);
  }
}
