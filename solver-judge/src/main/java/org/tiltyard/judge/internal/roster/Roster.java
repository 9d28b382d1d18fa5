package org.tiltyard.judge.internal.roster;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tiltyard.io.TableReader;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.model.InvalidProblemException;

/**
 * The students who should have handed something in.
 *
 * @param rows the whole table, from its header on if it has one
 * @param idColumns the columns of the students' ids, counted from 0
 */
public record Roster(
    Kind kind,
    List<List<String>> rows,
    List<Student> students,
    List<Integer> idColumns,
    Optional<Worksheet> worksheet) {
  /** Where the table came from. */
  public enum Kind {
    CANVAS_GRADEBOOK,
    /** The grading worksheet of one assignment, which alone has the participants' numbers. */
    MOODLE_WORKSHEET,
    /** A list of participants or of grades, whose "ID number" is in no download. */
    MOODLE_EXPORT,
    OTHER
  }

  private static final Pattern LATE =
      Pattern.compile("(?:^| - )((?:\\d+ (?:year|day|hour|min|sec)s? ?)+) late(?: - |$)");

  private static final Pattern PARTICIPANT =
      Pattern.compile(Worksheet.ENGLISH_PARTICIPANT + " ?\\d+");
  private static final Pattern ROUNDED_ID = Pattern.compile("\\d(?:[.,]\\d+)?[eE]\\+\\d+");
  private static final Pattern UNSPLIT_ROW = Pattern.compile("\\d+[,;\t]\\D.*");

  public static final Roster NONE =
      new Roster(Kind.OTHER, List.of(), List.of(), List.of(), Optional.empty());

  /**
   * Reads a table as people export it. Takes the heading or the number of the id column, if the
   * user named it.
   */
  public static Roster read(Path file, Optional<String> idColumn) {
    List<List<String>> table;
    try (TextInput input = TextInput.open(file)) {
      table = TableReader.read(input);
    }
    try {
      Roster roster = of(table, idColumn);
      roster.requireIntact(idColumn.isPresent());
      return roster;
    } catch (InvalidProblemException e) {
      throw new InvalidProblemException(file + ": " + e.getMessage());
    }
  }

  public static Roster of(List<List<String>> table, Optional<String> idColumn) {
    Optional<Worksheet> sheet = Worksheet.find(table);
    RosterColumns columns =
        sheet.isPresent()
            ? RosterColumns.of(table, idColumn, sheet.get())
            : RosterColumns.of(table, idColumn);
    List<List<String>> rows = table.subList(Math.max(0, columns.headerRow()), table.size());
    Kind kind =
        sheet.isPresent()
            ? Kind.MOODLE_WORKSHEET
            : columns.headerRow() < 0 ? Kind.OTHER : kindOf(rows.get(0));
    Map<String, Student> students = new LinkedHashMap<>();
    for (int row = columns.headerRow() < 0 ? 0 : 1; row < rows.size(); row++) {
      List<String> cells = rows.get(row);
      Student student =
          new Student(
              filled(cells, columns.ids()).map(id -> bareId(id, sheet)).toList(),
              bareId(RosterColumns.cell(cells, columns.downloadId()), sheet),
              filled(cells, columns.names()).collect(joining(" ")),
              filled(cells, columns.groups())
                  .flatMap(
                      groups ->
                          Stream.concat(Stream.of(groups), Splitter.on(", ").splitToStream(groups)))
                  .distinct()
                  .toList(),
              row);
      // Canvas adds a row for the points, and a student for instructors to try things with.
      boolean isCanvasOwn = student.name().matches("Points Possible|Student,? Test|Test Student");
      if (!student.id().isEmpty() && !isCanvasOwn && students.put(student.id(), student) != null) {
        throw new InvalidProblemException(
            "two rows have the id "
                + student.id()
                + "; give each student one row, or name the ids' column with --id-column");
      }
    }
    if (students.isEmpty()) {
      throw new InvalidProblemException("the roster has no student; give each a row with an id");
    }
    return new Roster(kind, rows, List.copyOf(students.values()), columns.ids(), sheet);
  }

  /** Refuses a file that would be misread. A folder's stored roster must still open as it did. */
  private void requireIntact(boolean isIdColumnNamed) {
    Student first = students.get(0);
    if (first.row() > 0
        && !isIdColumnNamed
        && !idColumns.isEmpty()
        && cell(0, idColumns.get(0)).isEmpty()) {
      throw new InvalidProblemException(
          "the first row has nothing in the ids' column, so it may be a header or a student; begin"
              + " with a header that has \"id\" there");
    }
    boolean beginsAsWorksheet =
        rows.get(first.row()).stream().anyMatch(PARTICIPANT.asMatchPredicate());
    for (Student student : students) {
      String id = Quoted.of(student.id());
      if (ROUNDED_ID.matcher(student.id()).matches()) {
        throw new InvalidProblemException(
            "a spreadsheet has rounded the id "
                + id
                + "; export the roster again, or save its ids as text");
      }
      if (UNSPLIT_ROW.matcher(student.id()).matches()) {
        throw new InvalidProblemException(
            "the row "
                + id
                + " is not split into cells; use one separator from the first line on, and put"
                + " quotes around a cell that has another");
      }
      if (beginsAsWorksheet
          && rows.get(student.row()).stream().noneMatch(PARTICIPANT.asMatchPredicate())) {
        throw new InvalidProblemException(
            "in Moodle's worksheet, the row of " + id + " is no participant's; delete it");
      }
    }
  }

  private static Kind kindOf(List<String> header) {
    if (header.get(0).matches("Student|LastName")
        && header.contains("ID")
        && header.contains("Section")) {
      return Kind.CANVAS_GRADEBOOK;
    }
    return header.containsAll(List.of("First name", "ID number"))
            || header.containsAll(List.of("Vorname", "ID-Nummer"))
        ? Kind.MOODLE_EXPORT
        : Kind.OTHER;
  }

  private static String bareId(String id, Optional<Worksheet> sheet) {
    return withoutDecimals(
        id.replaceFirst("^" + Pattern.quote(participant(sheet)) + " ?(?=\\d+$)", ""));
  }

  /** A spreadsheet may have made 12.0 of 12, but 12,000 may well be twelve thousand. */
  public static String withoutDecimals(String id) {
    return id.replaceFirst("(?<=^\\d{1,18})[.,]00?$", "");
  }

  private static String participant(Optional<Worksheet> sheet) {
    return sheet.map(Worksheet::participant).orElse(Worksheet.ENGLISH_PARTICIPANT);
  }

  /** Returns whether a download has only Moodle's word for a participant, and a number. */
  boolean hidesName(String name) {
    return Student.letters(name).matches(Student.letters(participant(worksheet)) + "\\d+");
  }

  /**
   * Returns how late a student's work is by the status in Moodle's English worksheet, or else
   * nothing.
   */
  public String latenessOf(Student student) {
    return rows.get(student.row()).stream()
        .filter(cell -> kind == Kind.MOODLE_WORKSHEET)
        .map(LATE::matcher)
        .filter(Matcher::find)
        .map(late -> late.group(1))
        .findFirst()
        .orElse("");
  }

  /** Only Moodle's English worksheet says so. */
  public boolean hasOnlyADraft(Student student) {
    return worksheet.isPresent()
        && rows.get(student.row()).stream()
            .anyMatch(cell -> cell.startsWith("Draft (not submitted)"));
  }

  /** Moodle numbers the participants anew for each assignment. */
  public boolean isAnotherWorksheetThan(Roster other) {
    return worksheet.isPresent()
        && other.worksheet.isPresent()
        && Collections.disjoint(
            Lists.transform(students, Student::downloadId),
            Lists.transform(other.students, Student::downloadId));
  }

  /** Returns an empty text for a cell that the table lacks. */
  public String cell(int row, int column) {
    return RosterColumns.cell(rows.get(row), column);
  }

  /**
   * Returns those of the gradebook's ids that a person may mean by a text. A spreadsheet may have
   * changed the id, or the text may be another of a student's ids.
   */
  public List<String> idsMeantBy(String text, Set<String> ids) {
    if (ids.contains(text)) {
      return List.of(text);
    }
    String bare = bareId(text.replaceFirst("^'", ""), worksheet);
    List<String> alike =
        ids.stream().filter(id -> Student.plain(id).equals(Student.plain(bare))).sorted().toList();
    return alike.isEmpty()
        ? matching(student -> student.hasIdLike(bare)).stream().map(Student::id).toList()
        : alike;
  }

  /** Refuses a text that may mean none of the gradebook's ids, or several. */
  public String onlyIdMeantBy(String text, Set<String> ids) {
    List<String> meant = idsMeantBy(text, ids);
    if (meant.size() == 1) {
      return meant.get(0);
    }
    String choices = meant.stream().map(Quoted::of).collect(joining(" or "));
    throw new InvalidProblemException(
        (meant.isEmpty()
                ? "no student or submission has the id " + Quoted.of(text)
                : "the id " + Quoted.of(text) + " may be " + choices)
            + "; copy the id from gradebook.csv, where each member of a group has a row");
  }

  private static Stream<String> filled(List<String> row, List<Integer> columns) {
    return columns.stream()
        .map(column -> RosterColumns.cell(row, column))
        .filter(cell -> !cell.isEmpty());
  }

  List<Student> matching(Predicate<Student> test) {
    return students.stream().filter(test).toList();
  }

  /** Returns whether a row under that id would be taken for a student's. */
  public boolean hasId(String id) {
    return !matching(student -> student.hasIdLike(id)).isEmpty();
  }
}
