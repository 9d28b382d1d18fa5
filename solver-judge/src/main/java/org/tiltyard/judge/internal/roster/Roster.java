package org.tiltyard.judge.internal.roster;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.io.TableReader;
import org.tiltyard.io.TextInput;
import org.tiltyard.model.InvalidProblemException;

/** The students who should have handed something in. */
public final class Roster {
  /** A row of the roster. It may have several ids, such as a number and a login. */
  public record Student(List<String> ids, String name) {
    public String id() {
      return ids.isEmpty() ? name : ids.get(0);
    }
  }

  public static final Roster NONE = new Roster(List.of());

  private static final Pattern ID_HEADING =
      Pattern.compile(
          "(?i)(?!section|course|class|group)((.*[ _-])?id("
              + " number)?|identifier|(student|user)id|(student|matriculation)["
              + " _-]?(number|no\\.?)|login|user ?name)");
  private static final Pattern NAME_HEADING =
      Pattern.compile("(?i)student|(student|full|first|last|sur)?[ _-]?name");

  private final List<Student> students;

  private Roster(List<Student> students) {
    this.students = students;
  }

  /** Reads a table with a header, or else with an id in the first column and a name in the rest. */
  public static Roster read(Path file) {
    List<List<String>> rows = rowsOf(file);
    // A title may hold a heading's word too, so the header is the early row that has the most.
    ToIntFunction<Integer> headings =
        at -> columns(rows.get(at), ID_HEADING).size() + columns(rows.get(at), NAME_HEADING).size();
    int header =
        IntStream.range(0, Math.min(rows.size(), 10))
            .boxed()
            .filter(at -> headings.applyAsInt(at) > 0)
            .max(Comparator.comparingInt(headings))
            .orElse(-1);
    List<Integer> ids = header < 0 ? List.of(0) : columns(rows.get(header), ID_HEADING);
    List<Integer> names = header < 0 ? List.of(1, 2) : columns(rows.get(header), NAME_HEADING);
    List<Student> students = new ArrayList<>();
    for (List<String> row : rows.subList(header + 1, rows.size())) {
      // Moodle writes "Participant 12", and a spreadsheet may have made 12.0 of 12.
      Student student =
          new Student(
              cells(row, ids)
                  .map(id -> id.replaceFirst("^Participant |(?<=^\\d{1,18})\\.0+$", ""))
                  .toList(),
              cells(row, names).collect(joining(" ")));
      if (!student.id().isEmpty() && !student.name().equals("Points Possible")) {
        if (students.stream().anyMatch(other -> other.id().equals(student.id()))) {
          throw new InvalidProblemException(
              file
                  + ": two rows have the id "
                  + student.id()
                  + "; give each student one row, and head their own id's column \"id\"");
        }
        students.add(student);
      }
    }
    if (students.isEmpty()) {
      throw new InvalidProblemException(
          file + ": the roster has no student; give each a row with an id");
    }
    return new Roster(students);
  }

  private static List<List<String>> rowsOf(Path file) {
    try (TextInput input = TextInput.open(file)) {
      return TableReader.read(input);
    }
  }

  private static List<Integer> columns(List<String> row, Pattern heading) {
    return IntStream.range(0, row.size())
        .filter(at -> heading.matcher(row.get(at)).matches())
        .boxed()
        .toList();
  }

  private static Stream<String> cells(List<String> row, List<Integer> columns) {
    return columns.stream()
        .filter(at -> at < row.size())
        .map(row::get)
        .filter(cell -> !cell.isEmpty());
  }

  public List<Student> students() {
    return students;
  }

  /** A name that only one student has comes first: Moodle's numbers are not the students' ids. */
  public Optional<Student> owner(Submission submission) {
    Optional<Student> byId =
        students.stream()
            .filter(student -> student.ids().stream().anyMatch(submission.id()::equalsIgnoreCase))
            .findFirst();
    String wanted = letters(submission.name().isEmpty() ? submission.id() : submission.name());
    // The last name may come first, which only rotates the letters.
    List<Student> byName =
        students.stream()
            .filter(
                student ->
                    !wanted.isEmpty()
                        && letters(student.name()).length() == wanted.length()
                        && letters(student.name()).repeat(2).contains(wanted))
            .toList();
    Optional<Student> named = byName.size() == 1 ? Optional.of(byName.get(0)) : Optional.empty();
    return submission.name().isEmpty() ? byId.or(() -> named) : named.or(() -> byId);
  }

  private static String letters(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKD)
        .replaceAll("[^\\p{L}\\p{N}]", "")
        .toLowerCase(Locale.ROOT);
  }
}
