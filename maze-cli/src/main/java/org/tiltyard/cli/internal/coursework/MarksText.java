package org.tiltyard.cli.internal.coursework;

import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.io.internal.print.TextTable;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.judge.internal.assignment.Rubric;
import org.tiltyard.judge.internal.folder.GradesFolder;
import org.tiltyard.judge.internal.grading.Gradebook;
import org.tiltyard.judge.internal.grading.Row;
import org.tiltyard.judge.internal.upload.ScoreColumn;
import org.tiltyard.judge.internal.upload.Upload;

/** What {@code grade} prints. */
final class MarksText {
  private static final String NO_EXPORT =
      "no upload was made, since that needs an unedited export of Canvas or Moodle as --roster";

  private MarksText() {}

  /** Returns what was done, and what the instructor has left to do. */
  static List<String> summary(GradesFolder.Marks marks, Path out) {
    List<String> lines = Lists.newArrayList("");
    lines.add(
        "wrote class.html, gradebook.csv, junit.xml, feedback and sources in "
            + out
            + "; seed "
            + marks.seed()
            + "; "
            + marks.resumed()
            + " of "
            + marks.submissions()
            + " were graded before");
    if (marks.joined() > 0) {
      lines.add(
          "the class includes "
              + Figures.counted(marks.joined(), "submission")
              + " from earlier runs, which --only would forget");
    }
    if (!marks.book().hasAdjustments()) {
      lines.add(
          "to change a score or add a comment, fill in adjustments.csv there and grade again");
    }
    lines.addAll(
        marks.sheet().map(sheet -> ofUpload(sheet, marks.staleness())).orElse(List.of(NO_EXPORT)));
    List<Row> held = marks.book().rows().stream().filter(Row::isHeld).toList();
    held.forEach(row -> lines.add("held back: " + row.entry() + ": " + row.hold()));
    if (!held.isEmpty()) {
      lines.add(
          "a mark that is held back is not uploaded until you edit its row in adjustments.csv, or"
              + " grade again with --confirm ID");
    }
    return lines;
  }

  private static List<String> ofUpload(Upload.Sheet sheet, String staleness) {
    List<String> lines = new ArrayList<>();
    ScoreColumn column = sheet.column();
    if (staleness.isEmpty()) {
      lines.add(
          "upload.csv has "
              + Figures.counted(sheet.marks(), "score")
              + " in the "
              + (column.isNew() ? "new " : "")
              + "column "
              + Quoted.of(column.heading())
              + (column.isNew() ? " (--score-column names another)" : "")
              + (sheet.marks() == 0 ? "" : "; import it now, before marks on the site change"));
      sheet.doubts().forEach((student, doubt) -> lines.add("to review: " + student + ": " + doubt));
      sheet.warnings().forEach(warning -> lines.add("tiltyard: warning: " + warning));
    } else {
      lines.add(
          "no upload was made, since "
              + staleness
              + " and the site may have newer marks; export afresh, and grade again with that"
              + " --roster");
    }
    sheet.changes().forEach(change -> lines.add("changed since the last upload: " + change));
    if (sheet.changes().isEmpty() && !sheet.isFirst()) {
      lines.add("no mark changed since the last upload");
    }
    return lines;
  }

  static List<String> toTable(Gradebook book) {
    TextTable table = new TextTable("<<><<<");
    table.addRow(
        "id",
        "name",
        "of " + Rubric.format(book.rubric().maxPoints()),
        "verdict",
        "note",
        book.hasAdjustments() ? "comment" : "");
    for (Row row : book.rows()) {
      table.addRow(
          row.entry().id(),
          row.entry().name(),
          Rubric.format(row.points()),
          row.verdict(),
          row.note(),
          row.adjustment().comment());
    }
    return table.lines();
  }

  static List<String> toJson(Gradebook book) {
    return Lists.transform(
        book.rows(),
        row ->
            new JsonLine()
                .with("id", row.entry().id())
                .with("name", row.entry().name())
                .with("score", Rubric.rounded(row.points()))
                .with("max_score", Rubric.rounded(book.rubric().maxPoints()))
                .with("verdict", row.verdict())
                .with("note", row.note())
                .with("files", row.entry().files())
                .with("comment", row.adjustment().comment())
                .with("held", row.isHeld())
                .with("runtime", row.report().map(Report::runtime).orElse(""))
                .toString());
  }
}
