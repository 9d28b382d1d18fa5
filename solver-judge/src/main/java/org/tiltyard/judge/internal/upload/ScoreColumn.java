package org.tiltyard.judge.internal.upload;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

  /**
   * Canvas puts an assignment's number after its name. The name may change, and the number stays.
   */
  private static final Pattern CANVAS_NUMBER = Pattern.compile(".* \\((\\d+)\\)");

  /** Canvas passes over a column whose heading has such words, and never says so. */
  private static final Pattern CANVAS_TOTAL =
      Pattern.compile("(?:Current|Final) (?:Score|Points|Grade)|Override (?:Score|Grade)");

  public boolean isNew() {
    return index < 0;
  }

  /** Returns the columns of an export that have that heading and can take scores. */
  static List<ScoreColumn> headed(String wanted, Roster roster) {
    return all(roster)
        .filter(column -> column.takesScores(roster) && column.isHeaded(wanted))
        .toList();
  }

  private static Stream<ScoreColumn> all(Roster roster) {
    return IntStream.range(0, roster.rows().get(0).size())
        .mapToObj(at -> new ScoreColumn(at, roster.cell(0, at), pointsPossible(roster, at)));
  }

  /** Returns the column with that heading, or else a new one. */
  static ScoreColumn of(String wanted, Roster roster) {
    List<ScoreColumn> found = headed(wanted, roster);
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
        || all(roster).anyMatch(column -> column.isHeaded(wanted))) {
      throw new InvalidProblemException(
          "the site imports no scores into a column "
              + Quoted.of(wanted)
              + "; give --score-column an assignment's heading, or a new one");
    }
    if (roster.kind() == Roster.Kind.CANVAS_GRADEBOOK && CANVAS_NUMBER.matcher(wanted).matches()) {
      throw new InvalidProblemException(
          "the export lacks the column "
              + Quoted.of(wanted)
              + "; export this course's whole gradebook, or give --score-column another heading");
    }
    return new ScoreColumn(-1, wanted, "");
  }

  /** Takes the column's heading, if the user named it. */
  static ScoreColumn ofWorksheet(Roster roster, Worksheet sheet, Optional<String> named) {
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

  private static String pointsPossible(Roster roster, int column) {
    return IntStream.range(0, roster.rows().size())
        .filter(row -> roster.cell(row, 0).equals(POINTS_ROW))
        .mapToObj(row -> roster.cell(row, column))
        .findFirst()
        .orElse("");
  }

  private boolean takesScores(Roster roster) {
    return roster.kind() == Roster.Kind.CANVAS_GRADEBOOK
        ? (CANVAS_NUMBER.matcher(heading).matches() || Marks.number(maximum).isPresent())
            && !CANVAS_TOTAL.matcher(heading).find()
        : !roster.idColumns().contains(index);
  }

  /** A column that we added as "Maze" comes back as "Maze (12)" or "Maze (Real)". */
  boolean isHeaded(String wanted) {
    Matcher number = CANVAS_NUMBER.matcher(wanted);
    return wanted.equalsIgnoreCase(heading)
        || wanted.equalsIgnoreCase(heading.replaceFirst(" \\([^()]*\\)$", ""))
        || (number.matches() && heading.endsWith(" (" + number.group(1) + ")"));
  }
}
