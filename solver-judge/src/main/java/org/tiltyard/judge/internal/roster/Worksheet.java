package org.tiltyard.judge.internal.roster;

import static org.tiltyard.judge.internal.roster.RosterColumns.cell;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The columns of Moodle's grading worksheet, counted from 0, with -1 for one that is absent. Moodle
 * translates every heading, so the columns are told by their order and their cells.
 *
 * @param participant the word before each participant's number
 * @param maximum the column after the grade, which holds the full marks or a scale's steps
 * @param modified the column that says when the grade was last changed
 */
public record Worksheet(
    int headerRow, String participant, int id, int maximum, int modified, int comments) {
  static final String ENGLISH_PARTICIPANT = "Participant";

  private static final Pattern NUMBER = Pattern.compile("\\d+(?:[.,]\\d+)?");
  private static final Pattern DATE = Pattern.compile("-|(?=.{11}).*\\d[:.h]\\d\\d.*");

  /** Returns none if the table is no worksheet. */
  static Optional<Worksheet> find(List<List<String>> table) {
    return IntStream.range(0, Math.min(table.size() - 1, RosterColumns.MAX_TITLE_ROWS))
        .boxed()
        .flatMap(row -> under(row, table).stream())
        .findFirst();
  }

  private static Optional<Worksheet> under(int headerRow, List<List<String>> table) {
    List<String> header = table.get(headerRow);
    List<List<String>> columns =
        IntStream.range(0, header.size())
            .mapToObj(at -> table.stream().skip(headerRow + 1L).map(row -> cell(row, at)).toList())
            .toList();
    int id =
        IntStream.range(0, header.size())
            .filter(at -> wordOf(columns.get(at)).equals(ENGLISH_PARTICIPANT))
            .findFirst()
            .orElse(0);
    String word = wordOf(columns.get(id));
    List<Integer> dates =
        IntStream.range(0, header.size())
            .filter(at -> holdsDates(header.get(at), columns.get(at)))
            .boxed()
            .toList();
    // A comment may look like a date, but the heading of a date ends in "(grade)" or the like.
    int modified =
        dates.stream()
            .reduce(
                (one, next) ->
                    header.get(one).endsWith(")") && !header.get(next).endsWith(")") ? one : next)
            .orElse(-1);
    // A student's online text follows a date, and may look like anything.
    int maximum =
        IntStream.range(2, modified < 0 ? header.size() : modified)
            .filter(
                at -> !dates.contains(at - 1) && isMaximum(columns.get(at - 1), columns.get(at)))
            .max()
            .orElse(-1);
    // Many a roster has ids such as "s1001", so the shape of the ids is not enough.
    boolean hasMoodlesOrder = !word.isEmpty() && maximum > 2 && modified > maximum + 1;
    if (!hasMoodlesOrder && !word.equals(ENGLISH_PARTICIPANT)) {
      return Optional.empty();
    }
    int comments =
        modified >= 0 && modified == header.size() - 2
            ? modified + 1
            : header.indexOf("Feedback comments");
    return Optional.of(new Worksheet(headerRow, word, id, maximum, modified, comments));
  }

  /** Returns the text that every cell has before its number, or nothing if there is none. */
  private static String wordOf(List<String> cells) {
    List<String> words =
        cells.stream()
            .map(cell -> cell.matches("\\D+\\d+") ? cell.replaceAll("\\d", "").strip() : "")
            .distinct()
            .toList();
    return words.size() == 1 ? words.get(0) : "";
  }

  private static boolean holdsDates(String heading, List<String> cells) {
    return cells.stream()
        .allMatch(
            cell -> DATE.matcher(cell).matches() || (cell.isEmpty() && heading.endsWith(")")));
  }

  /** Moodle writes a scale with a line for each step. */
  private static boolean isMaximum(List<String> grades, List<String> cells) {
    return cells.stream().distinct().count() == 1
        && (cells.get(0).contains("\n")
            || (NUMBER.matcher(cells.get(0)).matches()
                && grades.stream().allMatch(grade -> grade.matches("[-\\d.,]*"))));
  }

  public int grade() {
    return Math.max(-1, maximum - 1);
  }
}
