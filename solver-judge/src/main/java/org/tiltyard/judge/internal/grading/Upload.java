package org.tiltyard.judge.internal.grading;

import static java.util.stream.Collectors.toCollection;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tiltyard.io.internal.Spreadsheet;
import org.tiltyard.judge.internal.roster.Roster;
import org.tiltyard.judge.internal.roster.Student;
import org.tiltyard.model.InvalidProblemException;

/**
 * Canvas's or Moodle's own export, to be filled in and imported again.
 *
 * @param column where the scores go, counted from 0
 * @param isNew whether that column has to be added
 */
public record Upload(Roster roster, int column, String heading, boolean isNew) {
  private static final String NEW_HEADING = "Tiltyard";
  private static final Pattern CANVAS_ASSIGNMENT = Pattern.compile("(.*) \\(\\d+\\)");

  /**
   * Returns none unless the roster is such an export. Takes the column's heading, if the user named
   * it.
   */
  public static Optional<Upload> of(Roster roster, Optional<String> heading) {
    if (roster.kind() == Roster.Kind.OTHER) {
      return Optional.empty();
    }
    List<String> header = roster.rows().get(0);
    List<Integer> candidates =
        IntStream.range(0, header.size())
            .filter(
                column ->
                    heading.isPresent()
                        ? isHeaded(header.get(column), heading.get())
                        : isMeantForScores(roster, column))
            .boxed()
            .toList();
    if (candidates.size() == 1) {
      return Optional.of(
          new Upload(roster, candidates.get(0), header.get(candidates.get(0)), false));
    }
    if (roster.kind() == Roster.Kind.MOODLE_WORKSHEET
        || (heading.isPresent() && candidates.size() > 1)) {
      throw new InvalidProblemException(
          "cannot tell the roster's column for the scores; give --score-column one of "
              + String.join(", ", header));
    }
    // Canvas takes the columns after "Section" for assignments, until its totals begin.
    int place =
        roster.kind() == Roster.Kind.CANVAS_GRADEBOOK
            ? header.indexOf("Section") + 1
            : header.size();
    return Optional.of(new Upload(roster, place, heading.orElse(NEW_HEADING), true));
  }

  private static boolean isHeaded(String heading, String wanted) {
    return heading.equalsIgnoreCase(wanted)
        || CANVAS_ASSIGNMENT.matcher(heading).replaceFirst("$1").equalsIgnoreCase(wanted);
  }

  /** Among several assignments, or over scores that are there, a guess could cost grades. */
  private static boolean isMeantForScores(Roster roster, int column) {
    List<String> header = roster.rows().get(0);
    if (roster.kind() == Roster.Kind.MOODLE_WORKSHEET) {
      return header
          .get(column)
          .matches("Grade|Bewertung|Note|Calificaci\u00F3n|Cijfer|Valutazione");
    }
    return isHeaded(header.get(column), NEW_HEADING)
        || (roster.kind() == Roster.Kind.CANVAS_GRADEBOOK
            && header.stream()
                .filter(CANVAS_ASSIGNMENT.asMatchPredicate())
                .toList()
                .equals(List.of(header.get(column)))
            && roster.students().stream()
                .allMatch(student -> cell(roster.rows().get(student.row()), column).isEmpty()));
  }

  /** A student with no score, or with two that differ, keeps the cell as it was. */
  String toCsv(Gradebook book) throws IOException {
    int width = roster.rows().get(0).size();
    List<List<String>> table = new ArrayList<>();
    for (List<String> row : roster.rows()) {
      List<String> cells =
          IntStream.range(0, width)
              .mapToObj(at -> cell(row, at))
              .collect(toCollection(ArrayList::new));
      if (isNew) {
        cells.add(
            column,
            table.isEmpty()
                ? heading
                : isPointsRow(row) ? Rubric.format(book.rubric().maxPoints()) : "");
      }
      table.add(cells);
    }
    for (Student student : roster.students()) {
      List<Double> scores =
          book.rows().stream()
              .filter(row -> row.student().equals(Optional.of(student)) && row.report().isPresent())
              .map(book::points)
              .distinct()
              .toList();
      if (scores.size() == 1) {
        table
            .get(student.row())
            .set(column, scaled(scores.get(0), book.rubric().maxPoints(), maximumFor(student)));
      }
    }
    return Spreadsheet.toCsv(table);
  }

  /** Returns the points that the site gives for full marks, as it writes them, or nothing. */
  private String maximumFor(Student student) {
    List<String> header = roster.rows().get(0);
    if (roster.kind() == Roster.Kind.MOODLE_WORKSHEET) {
      // Moodle writes the maximum after the grade, in any language.
      return column + 1 < header.size() ? cell(roster.rows().get(student.row()), column + 1) : "";
    }
    return roster.rows().stream()
        .filter(row -> !isNew && isPointsRow(row))
        .map(row -> cell(row, column))
        .findFirst()
        .orElse("");
  }

  private static String scaled(double points, double ourMaximum, String siteMaximum) {
    double maximum =
        siteMaximum.matches("\\d+(?:[.,]\\d{1,2})?|\\d+\\.\\d+")
            ? Double.parseDouble(siteMaximum.replace(',', '.'))
            : 0;
    String score =
        Rubric.format(maximum > 0 && ourMaximum > 0 ? points * maximum / ourMaximum : points);
    return maximum > 0 && siteMaximum.contains(",") ? score.replace('.', ',') : score;
  }

  private static boolean isPointsRow(List<String> row) {
    return row.get(0).equals("Points Possible");
  }

  private static String cell(List<String> row, int column) {
    return column < row.size() ? row.get(column) : "";
  }
}
