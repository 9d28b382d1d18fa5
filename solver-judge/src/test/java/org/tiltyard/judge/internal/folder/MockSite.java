package org.tiltyard.judge.internal.folder;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** The marks of a course on Canvas or Moodle, with each site's export and import. */
final class MockSite {
  static final List<Integer> STUDENTS = List.of(1, 2, 3);
  static final int POINTS = 100;

  /** A mark, and the step at which a person typed it or a run put it in an upload. */
  record Mark(String value, boolean isPersons, int step) {}

  /** A column belongs to one homework, or with 0 to none. */
  record Column(int homework, String name, int points, Map<Integer, Mark> marks) {}

  /** The rows of an upload, by student. */
  record Sent(String heading, int homework, int points, Map<Integer, String> marks) {}

  final boolean isMoodle;
  private final List<Column> columns = new ArrayList<>();

  MockSite(boolean isMoodle) {
    this.isMoodle = isMoodle;
    add(0, "Midterm exam", 200);
  }

  @CanIgnoreReturnValue
  Column add(int homework, String name, int points) {
    columns.add(new Column(homework, name, points, new HashMap<>()));
    return columns.get(columns.size() - 1);
  }

  Optional<Column> columnOf(int homework) {
    return columns.stream().filter(column -> column.homework == homework).findFirst();
  }

  /** Returns the name that a download gives to a student's file. */
  String fileName(int homework, int student) {
    return isMoodle
        ? "S%d_%d0%d_assignsubmission_file_x.py".formatted(student, homework, student)
        : "s%d_%d_9_x.py".formatted(student, student);
  }

  /** Returns the id that the gradebook gives to a student. */
  String idOf(int homework, int student) {
    return isMoodle ? homework + "0" + student : "" + student;
  }

  String export(int homework) {
    StringBuilder text = new StringBuilder();
    if (isMoodle) {
      text.append(
          "Identifier,Full name,Grade,Maximum grade,Grade can be changed,Last modified (grade)\n");
      for (int student : STUDENTS) {
        String mark = valueIn(columnOf(homework).orElseThrow(), student);
        text.append(
            "Participant %s,S%d,%s,%d,Yes,-\n"
                .formatted(idOf(homework, student), student, mark, POINTS));
      }
      return text.toString();
    }
    text.append("Student,ID,Section").append(cells(this::heading));
    text.append("Points Possible,,").append(cells(column -> "" + column.points));
    for (int student : STUDENTS) {
      text.append("S" + student + "," + student + ",A")
          .append(cells(column -> valueIn(column, student)));
    }
    return text.toString();
  }

  private String cells(Function<Column, String> cell) {
    return columns.stream().map(cell).collect(joining(",", ",", "\n"));
  }

  private String heading(Column column) {
    return column.name + " (" + (10 + columns.indexOf(column)) + ")";
  }

  private static String valueIn(Column column, int student) {
    return column.marks.containsKey(student) ? column.marks.get(student).value : "";
  }

  /** Reads an upload of that homework. */
  Sent read(List<List<String>> upload, int homework) {
    Map<Integer, String> marks = new TreeMap<>();
    if (isMoodle) {
      for (List<String> row : upload.subList(1, upload.size())) {
        int participant = Integer.parseInt(row.get(0).replace("Participant ", ""));
        assertThat(participant / 100).as("the worksheet's homework").isEqualTo(homework);
        marks.put(participant % 100, row.get(1));
      }
      return new Sent("", homework, POINTS, marks);
    }
    for (List<String> row : upload.subList(2, upload.size())) {
      marks.put(Integer.parseInt(row.get(1)), row.get(3));
    }
    return new Sent(upload.get(0).get(3), homework, Integer.parseInt(upload.get(1).get(3)), marks);
  }

  /** Canvas finds a column by its number or its name, and otherwise makes one. */
  Column columnFor(Sent sent) {
    return isMoodle
        ? columnOf(sent.homework).orElseThrow()
        : columns.stream()
            .filter(
                column -> sent.heading.equals(heading(column)) || sent.heading.equals(column.name))
            .findFirst()
            .orElseGet(() -> add(sent.homework, sent.heading, sent.points));
  }
}
