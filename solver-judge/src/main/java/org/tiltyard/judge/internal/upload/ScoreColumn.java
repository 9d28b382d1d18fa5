package org.tiltyard.judge.internal.upload;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.judge.internal.roster.Roster;
import org.tiltyard.judge.internal.roster.Worksheet;
import org.tiltyard.model.InvalidProblemException;

/**
 * The column of a site's export that our scores belong in.
 *
 * @param index counted from 0, or -1 if the site has yet to make the column
 * @param maximum the points for full marks as the site writes them, or empty
 */
public record ScoreColumn(int index, String heading, String maximum) {
  static final String POINTS_ROW = "Points Possible";

  private static final String NEW_HEADING = "Tiltyard";

  /** Canvas passes over a column whose heading has such words, and never says so. */
  private static final Pattern CANVAS_TOTAL =
      Pattern.compile("(?:Current|Final) (?:Score|Points|Grade)|Override (?:Score|Grade)");

  public boolean isNew() {
    return index < 0;
  }

  /** Takes the column's heading, if the user named it. */
  static ScoreColumn of(Roster roster, Optional<String> named, UploadHistory history) {
    if (roster.worksheet().isPresent()) {
      return ofWorksheet(roster, roster.worksheet().get(), named);
    }
    List<ScoreColumn> all =
        IntStream.range(0, roster.rows().get(0).size())
            .mapToObj(at -> new ScoreColumn(at, roster.cell(0, at), pointsPossible(roster, at)))
            .toList();
    List<ScoreColumn> usable = those(all, column -> column.takesScores(roster));
    String wanted = named.orElse(NEW_HEADING);
    List<ScoreColumn> found =
        those(usable, column -> named.isEmpty() && history.hasColumn(column.names()));
    if (found.isEmpty()) {
      found = those(usable, column -> column.isHeaded(wanted));
    }
    if (found.size() > 1) {
      throw new InvalidProblemException(
          "several of the roster's columns could take the scores; give --score-column "
              + found.stream().map(column -> '"' + column.heading + '"').collect(joining(" or ")));
    }
    if (found.size() == 1) {
      return found.get(0);
    }
    if (wanted.isBlank()
        || CANVAS_TOTAL.matcher(wanted).find()
        || all.stream().anyMatch(column -> column.isHeaded(wanted))) {
      throw new InvalidProblemException(
          "the site imports no scores into a column "
              + Quoted.of(wanted)
              + "; give --score-column an assignment's heading, or a new one");
    }
    // Among several assignments, or beside marks that are there, a guess could cost grades.
    boolean isObvious =
        named.isEmpty()
            && roster.kind() == Roster.Kind.CANVAS_GRADEBOOK
            && usable.size() == 1
            && roster.students().stream()
                .allMatch(student -> roster.cell(student.row(), usable.get(0).index).isEmpty());
    return isObvious ? usable.get(0) : new ScoreColumn(-1, wanted, "");
  }

  private static ScoreColumn ofWorksheet(Roster roster, Worksheet sheet, Optional<String> named) {
    String maximum = roster.cell(1, sheet.maximum());
    if (Marks.number(maximum).orElse(0.0) <= 0) {
      throw new InvalidProblemException(
          "the roster is a Moodle worksheet with "
              + (maximum.contains("\n") ? "the scale " + Quoted.of(maximum) : "no maximum grade")
              + ", and Moodle imports scores only where an assignment has points and no scale; set"
              + " its grade type to Point and download the worksheet again, or give a plain list"
              + " of the students as --roster");
    }
    ScoreColumn grade = new ScoreColumn(sheet.grade(), roster.cell(0, sheet.grade()), maximum);
    if (named.isPresent() && !grade.isHeaded(named.get())) {
      throw new InvalidProblemException(
          "Moodle imports a worksheet's scores only from the column "
              + Quoted.of(grade.heading)
              + ", not "
              + Quoted.of(named.get())
              + "; leave out --score-column");
    }
    return grade;
  }

  private static List<ScoreColumn> those(List<ScoreColumn> columns, Predicate<ScoreColumn> test) {
    return columns.stream().filter(test).toList();
  }

  private static String pointsPossible(Roster roster, int column) {
    return IntStream.range(0, roster.rows().size())
        .filter(row -> roster.cell(row, 0).equals(POINTS_ROW))
        .mapToObj(row -> roster.cell(row, column))
        .findFirst()
        .orElse("");
  }

  private boolean takesScores(Roster roster) {
    return roster.kind() == Roster.Kind.CANVAS_GRADEBOOK
        ? (heading.matches(".* \\(\\d+\\)") || Marks.number(maximum).isPresent())
            && !CANVAS_TOTAL.matcher(heading).find()
        : !roster.idColumns().contains(index);
  }

  private boolean isHeaded(String wanted) {
    return names().stream().anyMatch(wanted::equalsIgnoreCase);
  }

  /** A column that we added as "Maze" comes back as "Maze (12)" or "Maze (Real)". */
  Set<String> names() {
    return ImmutableSet.of(heading, heading.replaceFirst(" \\([^()]*\\)$", ""));
  }
}
