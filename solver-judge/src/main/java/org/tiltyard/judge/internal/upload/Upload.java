package org.tiltyard.judge.internal.upload;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.judge.internal.assignment.Rubric;
import org.tiltyard.judge.internal.roster.Roster;
import org.tiltyard.judge.internal.roster.Student;
import org.tiltyard.judge.internal.roster.Worksheet;

/**
 * Decides what goes back to the site that the roster was exported from. Canvas takes an empty cell
 * for a change of the mark, so a student whose mark must stay has no row.
 */
public record Upload(Roster roster, ScoreColumn column, UploadHistory history) {
  /**
   * What we have to say of one student.
   *
   * @param isInstructors whether an adjustment set the score, which then replaces anyone's mark
   * @param isHeld whether nothing may be sent until a person has decided
   */
  public record Grade(
      Optional<Double> score, boolean isInstructors, boolean isHeld, String comment) {}

  /**
   * The finished upload.
   *
   * @param doubts what a person should know of a student's mark or comment
   * @param changes a line for each mark that the last upload did not have
   * @param history the earlier uploads and this one
   */
  public record Sheet(
      ScoreColumn column,
      List<List<String>> table,
      int marks,
      ListMultimap<Student, String> doubts,
      boolean isFirst,
      List<String> changes,
      List<String> warnings,
      UploadHistory history) {}

  /** One student's row. The mark is empty if only the comment is sent. */
  private record Line(Student student, String mark, String comment) {}

  /**
   * Returns none unless the roster is a site's own export. Adds a difference if the user names
   * another column than the one that the folder has filled.
   *
   * @param tag makes the heading of a new column unique
   */
  public static Optional<Upload> of(
      Roster roster,
      Optional<String> named,
      String tag,
      UploadHistory history,
      List<String> differences) {
    if (roster.kind() == Roster.Kind.OTHER) {
      return Optional.empty();
    }
    if (roster.worksheet().isPresent()) {
      return Optional.of(
          new Upload(
              roster, ScoreColumn.ofWorksheet(roster, roster.worksheet().get(), named), history));
    }
    ScoreColumn column =
        ScoreColumn.of(named.or(history::ownColumn).orElse("Tiltyard " + tag), roster);
    history
        .ownColumn()
        .filter(own -> !column.isHeaded(own) && !ScoreColumn.headed(own, roster).isEmpty())
        .ifPresent(
            own ->
                differences.add(
                    "score column: was "
                        + Quoted.of(own)
                        + ", is now "
                        + Quoted.of(column.heading())));
    return Optional.of(new Upload(roster, column, history));
  }

  /** Takes each student's grade, and the points that we give for full marks. */
  public Sheet fill(Map<Student, Grade> grades, double ourMaximum) {
    ListMultimap<Student, String> doubts = LinkedListMultimap.create();
    List<Line> lines = new ArrayList<>();
    Maps.filterValues(grades, grade -> !grade.isHeld())
        .forEach(
            (student, grade) -> {
              String mark = markFor(student, grade, ourMaximum, doubts);
              String comment = commentFor(student, grade, doubts);
              // A row that changes nothing must not keep the others' comments out of the upload.
              if (!(hasOthersComment(student) && mark.equals(siteMark(student)))) {
                lines.add(new Line(student, mark, comment));
              }
            });
    List<String> warnings = new ArrayList<>();
    boolean withComments = carriesComments(lines, warnings);
    lines.removeIf(line -> line.mark().isEmpty() && !(withComments && changesComment(line)));
    if (roster.worksheet().filter(sheet -> sheet.modified() < 0).isPresent()) {
      warnings.add(
          "Moodle will refuse upload.csv, as the roster lacks the column \"Last modified (grade)\";"
              + " download the worksheet again");
    }
    return new Sheet(
        column,
        table(lines, withComments, ourMaximum),
        (int) lines.stream().filter(line -> !line.mark().isEmpty()).count(),
        doubts,
        history.entries().isEmpty(),
        lines.stream().flatMap(line -> changeIn(line).stream()).toList(),
        warnings,
        historyAfter(lines, withComments));
  }

  private Optional<String> changeIn(Line line) {
    String last = requireNonNull(Iterables.getLast(ourMarks(line.student()), "none"));
    return line.mark().isEmpty() || line.mark().equals(last) || history.entries().isEmpty()
        ? Optional.empty()
        : Optional.of(line.student() + ": " + last + " -> " + line.mark());
  }

  /** Returns the mark to send, or nothing if the site's mark stays. */
  private String markFor(
      Student student, Grade grade, double ourMaximum, ListMultimap<Student, String> doubts) {
    double maximum = Marks.number(column.maximum()).filter(full -> full > 0).orElse(ourMaximum);
    Optional<Double> scaled =
        grade.score().map(score -> ourMaximum > 0 ? score * maximum / ourMaximum : score);
    // Moodle passes over a grade that is above the maximum.
    boolean isCut = roster.worksheet().isPresent() && scaled.orElse(0.0) > maximum + 0.005;
    String ours = isCut ? Rubric.format(maximum) : scaled.map(Rubric::format).orElse("");
    String theirs = siteMark(student);
    boolean isOurs = theirs.isEmpty() || hasOurMark(student);
    if (!ours.isEmpty() && (isOurs || grade.isInstructors())) {
      if (isCut) {
        doubts.put(student, "uploaded as " + ours + ", the most that Moodle takes");
      }
      if (!isOurs && !theirs.equals(ours)) {
        doubts.put(student, "your score replaces someone else's mark " + theirs);
      }
      if (roster.worksheet().isPresent() && ours.equals("0") && !theirs.equals("0")) {
        doubts.put(student, "enter the 0 by hand, since Moodle's newest importer skips it");
      }
      return ours;
    }
    if (!theirs.equals(ours)) {
      doubts.put(
          student,
          (isOurs ? "our earlier mark " : "someone else's mark ")
              + theirs
              + " stays on the site"
              + (ours.isEmpty() ? "" : ", where ours would be " + ours));
    }
    return "";
  }

  private String commentFor(Student student, Grade grade, ListMultimap<Student, String> doubts) {
    if (!hasOthersComment(student)) {
      return commentColumn() < 0 ? "" : Marks.html(grade.comment());
    }
    if (!grade.comment().isEmpty()) {
      doubts.put(student, "someone else's comment stays on the site");
    }
    return "";
  }

  /**
   * Moodle saves the comment of every row, even an empty one. No export is sure to give a comment
   * back exactly, so the column is sent only if no row has someone else's comment.
   */
  private boolean carriesComments(List<Line> lines, List<String> warnings) {
    if (lines.stream().noneMatch(this::changesComment)) {
      return false;
    }
    Optional<Student> obstacle =
        lines.stream()
            .filter(line -> !line.mark().isEmpty() && hasOthersComment(line.student()))
            .map(Line::student)
            .findFirst();
    obstacle.ifPresent(
        student ->
            warnings.add(
                "upload.csv holds no comments yet, as Moodle would erase someone else's comment for"
                    + " "
                    + Quoted.of(student.id())
                    + "; import it, export afresh and grade again, and the next upload holds"
                    + " them"));
    return obstacle.isEmpty();
  }

  private boolean changesComment(Line line) {
    return !hasOthersComment(line.student())
        && !Marks.wordsOf(line.comment()).equals(Marks.wordsOf(siteComment(line.student())));
  }

  private boolean hasOthersComment(Student student) {
    String comment = siteComment(student);
    return !comment.isEmpty()
        && !history
            .values(UploadHistory.WORKSHEET_COMMENT::equals, keyOf(student))
            .contains(Marks.wordsOf(comment));
  }

  /**
   * Once the site shows a mark, our marks from before it can be there again only because a person
   * has put them there. So the history forgets them.
   */
  private UploadHistory historyAfter(List<Line> lines, boolean withComments) {
    String markName =
        roster.worksheet().isPresent() ? UploadHistory.WORKSHEET_GRADE : column.heading();
    Set<String> present = roster.students().stream().map(this::keyOf).collect(toSet());
    Set<UploadHistory.Entry> entries = new LinkedHashSet<>(history.entries());
    entries.removeIf(entry -> isOfMarks(entry.column()) && present.contains(entry.student()));
    for (Student student : roster.students()) {
      ourMarks(student).stream()
          .dropWhile(mark -> !siteMark(student).isEmpty() && !mark.equals(siteMark(student)))
          .forEach(mark -> entries.add(new UploadHistory.Entry(markName, keyOf(student), mark)));
    }
    for (Line line : lines) {
      UploadHistory.Entry mark =
          new UploadHistory.Entry(markName, keyOf(line.student()), line.mark());
      entries.remove(mark);
      entries.add(mark);
      entries.add(
          new UploadHistory.Entry(
              UploadHistory.WORKSHEET_COMMENT,
              keyOf(line.student()),
              withComments ? Marks.wordsOf(line.comment()) : ""));
    }
    entries.removeIf(entry -> entry.value().isEmpty());
    return new UploadHistory(
        List.copyOf(entries), roster.worksheet().isPresent() ? history.column() : column.heading());
  }

  private List<List<String>> table(List<Line> lines, boolean withComments, double ourMaximum) {
    boolean isCanvas = roster.kind() == Roster.Kind.CANVAS_GRADEBOOK;
    List<List<String>> table = new ArrayList<>();
    table.add(row(0, "Student", column.heading()));
    String maximum = column.isNew() ? Rubric.format(ourMaximum) : column.maximum();
    if (isCanvas && !maximum.isEmpty()) {
      table.add(List.of(ScoreColumn.POINTS_ROW, "", "", maximum));
    }
    if (withComments) {
      table.get(0).add(roster.cell(0, commentColumn()));
    }
    for (Line line : lines) {
      String mark = maximum.matches(".*,\\d+") ? line.mark().replace('.', ',') : line.mark();
      List<String> row = row(line.student().row(), line.student().name(), mark);
      if (withComments) {
        row.add(line.comment());
      }
      table.add(row);
    }
    return table;
  }

  /**
   * Returns the cells that the site needs of one of the roster's rows, with the mark among them.
   */
  private List<String> row(int row, String name, String mark) {
    List<String> cells =
        new ArrayList<>(
            Lists.transform(idColumns(), at -> Roster.withoutDecimals(roster.cell(row, at))));
    if (roster.kind() == Roster.Kind.CANVAS_GRADEBOOK) {
      // Canvas finds the name, the id and the section by their places.
      cells.add(0, name);
      cells.add(roster.cell(row, roster.rows().get(0).indexOf("Section")));
    }
    cells.add(mark);
    roster
        .worksheet()
        .filter(sheet -> sheet.modified() >= 0)
        .ifPresent(sheet -> cells.add(roster.cell(row, sheet.modified())));
    return cells;
  }

  private List<Integer> idColumns() {
    return roster.kind() == Roster.Kind.CANVAS_GRADEBOOK
        ? List.of(roster.rows().get(0).indexOf("ID"))
        : roster.worksheet().map(sheet -> List.of(sheet.id())).orElse(roster.idColumns());
  }

  /** The site's own number for a student is the same whatever column --id-column names. */
  private String keyOf(Student student) {
    return switch (roster.kind()) {
      case CANVAS_GRADEBOOK -> roster.cell(student.row(), idColumns().get(0));
      case MOODLE_WORKSHEET -> student.downloadId();
      case MOODLE_EXPORT, OTHER -> student.id();
    };
  }

  private boolean isOfMarks(String columnName) {
    return roster.worksheet().isPresent()
        ? columnName.equals(UploadHistory.WORKSHEET_GRADE)
        : column.isHeaded(columnName);
  }

  private List<String> ourMarks(Student student) {
    return history.values(this::isOfMarks, keyOf(student));
  }

  /** Returns whether the export shows a mark that came from one of our uploads. */
  public boolean hasOurMark(Student student) {
    return ourMarks(student).contains(siteMark(student));
  }

  /** Returns the mark that the export shows, or nothing. */
  public String siteMark(Student student) {
    return Marks.plain(roster.cell(student.row(), column.index()));
  }

  private String siteComment(Student student) {
    return roster.cell(student.row(), commentColumn());
  }

  private int commentColumn() {
    return roster.worksheet().map(Worksheet::comments).orElse(-1);
  }
}
