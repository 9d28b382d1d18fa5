package org.tiltyard.judge.internal.grading;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Multiset;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.tiltyard.io.internal.print.Printable;
import org.tiltyard.io.internal.print.Spreadsheet;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.judge.internal.assignment.Rubric;
import org.tiltyard.judge.internal.roster.Roster;
import org.tiltyard.judge.internal.roster.Student;
import org.tiltyard.judge.internal.roster.Submission;
import org.tiltyard.judge.internal.upload.Upload;

/** The grades of a class: a row for each student's submission, and for each student without one. */
public record Gradebook(Rubric rubric, List<Row> rows) {
  /** Takes the decisions by id. One for a doubled id holds for both its rows. */
  public static Gradebook of(
      Rubric rubric,
      List<Entry> entries,
      Map<Submission, List<Report>> reports,
      Map<String, Decision> decisions,
      Roster roster) {
    Multiset<String> ids = HashMultiset.create(Lists.transform(entries, Entry::id));
    List<Row> rows = new ArrayList<>();
    for (Entry entry : entries) {
      List<Report> found = entry.submission().map(reports::get).orElse(List.of());
      Row row = new Row(entry, found, requireNonNull(decisions.get(entry.id())), rubric, roster);
      if (ids.count(entry.id()) > 1 && !(row.isSet() && entry.student().isPresent())) {
        row.review("doubled");
      }
      rows.add(row);
    }
    return new Gradebook(rubric, rows);
  }

  /** A student with no score, or with two that differ, has none to upload. */
  public Map<Student, Upload.Grade> grades() {
    ListMultimap<Student, Row> byStudent =
        MultimapBuilder.linkedHashKeys().arrayListValues().build();
    rows.forEach(row -> row.entry().student().ifPresent(student -> byStudent.put(student, row)));
    return Maps.transformValues(Multimaps.asMap(byStudent), Gradebook::gradeOf);
  }

  private static Upload.Grade gradeOf(List<Row> own) {
    boolean isSet = own.get(0).isSet();
    List<Double> scores =
        own.stream()
            .filter(row -> isSet || row.report().isPresent())
            .map(Row::points)
            .distinct()
            .toList();
    return new Upload.Grade(
        scores.stream().findFirst().filter(score -> scores.size() == 1),
        isSet,
        own.stream().anyMatch(Row::isHeld),
        own.get(0).adjustment().comment());
  }

  public boolean hasAdjustments() {
    return rows.stream().anyMatch(row -> !row.adjustment().equals(Adjustment.NONE));
  }

  /** Returns the text for the student to read. */
  public String feedback(Row row) {
    Adjustment adjustment = row.adjustment();
    List<String> parts = new ArrayList<>();
    parts.add(row.hasPoints() ? rubric.scoreLine(row.points()) : "Score: none");
    if (row.isHeld()) {
      parts.add("This score is provisional, until the instructor has looked at it.");
    }
    if (adjustment.changesScore()) {
      parts.add(
          "Adjusted by the instructor"
              + (row.reports().isEmpty() ? "" : " from " + Rubric.format(row.judgedPoints()))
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
    Map<String, Function<Row, String>> columns = new LinkedHashMap<>();
    columns.put("id", row -> row.entry().id());
    columns.put("name", row -> row.entry().name());
    columns.put("score", row -> Rubric.format(row.points()));
    columns.put("max_score", row -> Rubric.format(rubric.maxPoints()));
    columns.put("verdict", Row::verdict);
    columns.put("note", Row::note);
    columns.put("files", row -> row.entry().files());
    for (String group : rubric.judge().groups()) {
      columns.put(
          group,
          row ->
              row.report()
                  .map(report -> Rubric.format(rubric.points(report.group(group))))
                  .orElse(""));
    }
    columns.put("late", Row::late);
    if (hasAdjustments()) {
      columns.put(
          "judged_score", row -> row.reports().isEmpty() ? "" : Rubric.format(row.judgedPoints()));
      columns.put("comment", row -> row.adjustment().comment());
    }
    List<List<String>> table = new ArrayList<>(List.of(List.copyOf(columns.keySet())));
    rows.forEach(row -> table.add(columns.values().stream().map(cell -> cell.apply(row)).toList()));
    return Spreadsheet.toCsv(table);
  }
}
