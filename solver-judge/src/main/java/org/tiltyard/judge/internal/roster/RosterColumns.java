package org.tiltyard.judge.internal.roster;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.model.InvalidProblemException;

/**
 * Which of a roster's columns hold what, counted from 0.
 *
 * @param headerRow -1 if there is no header
 * @param ids each kind of id that a student has, the main one first
 * @param downloadId the column of the numbers in a download's names, or -1
 */
record RosterColumns(
    int headerRow, List<Integer> ids, int downloadId, List<Integer> names, List<Integer> groups) {
  private static final Pattern SITE_ID = heading("(?:canvas )?(?:user ?)?id|identifier");
  private static final Pattern ID =
      heading(
          "(?!section|course|class|group|team|canvas group|integration)(?:(?:.* )?id(?: ?number|"
              + " ?nummer)?|identifier|[snu]id|uni|(?:student|user|net)id|(?:student|matriculation|registration|roll)"
              + " ?(?:number|no|nr|#)|matrikel(?:nummer| ?nr)?|login|user ?name)");
  private static final Pattern EMAIL =
      heading("(?:student |primary )?e ?mail(?: address| adresse)?");
  private static final Pattern NAME =
      heading(
          "student|(?:student|full|first|last|sur|given|family|vor|nach|vollst\u00E4ndiger)?"
              + " ?name|nom|pr\u00E9nom|nombre|apellidos?");
  private static final Pattern GROUP = heading("(?:group|team|gruppe)[sn]?(?: name)?");
  static final int MAX_TITLE_ROWS = 10;

  private static Pattern heading(String words) {
    return Pattern.compile(words, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
  }

  /** Takes the heading or the number of the id column, if the user named it. */
  static RosterColumns of(List<List<String>> rows, Optional<String> idColumn) {
    int headerRow = headerOf(rows, idColumn);
    List<String> header = headerRow < 0 ? List.of() : rows.get(headerRow);
    List<List<String>> body = rows.subList(headerRow + 1, rows.size());
    Set<Integer> ids = new LinkedHashSet<>();
    idColumn.ifPresent(named -> ids.add(column(named, header, body)));
    int downloadId = ids.stream().findFirst().orElse(siteIdOf(header));
    ids.addAll(matching(header, ID));
    if (ids.isEmpty()) {
      ids.addAll(inferredIds(header, body));
      downloadId = header.isEmpty() ? ids.stream().findFirst().orElse(-1) : -1;
    }
    ids.addAll(matching(header, EMAIL));
    List<Integer> names = matching(header, NAME);
    if (names.isEmpty()) {
      names =
          columnsOf(body)
              .filter(
                  column ->
                      !ids.contains(column)
                          && !matching(header, GROUP).contains(column)
                          && holdsNames(body, column))
              .limit(2)
              .boxed()
              .toList();
    }
    return new RosterColumns(
        headerRow, List.copyOf(ids), downloadId, names, matching(header, GROUP));
  }

  /**
   * Where a worksheet's headings are in a language that we lack, Moodle's order tells the columns.
   */
  static RosterColumns of(List<List<String>> rows, Optional<String> idColumn, Worksheet sheet) {
    List<String> header = rows.get(sheet.headerRow());
    List<List<String>> body = rows.subList(sheet.headerRow() + 1, rows.size());
    Set<Integer> ids = new LinkedHashSet<>();
    idColumn.ifPresent(named -> ids.add(column(named, header, body)));
    ids.add(sheet.id());
    ids.addAll(matching(header, ID));
    ids.addAll(matching(header, EMAIL));
    IntStream.range(0, sheet.grade())
        .filter(column -> body.stream().allMatch(row -> cell(row, column).matches("\\S+@\\S+")))
        .forEach(ids::add);
    List<Integer> names = matching(header, NAME);
    List<Integer> groups = matching(header, GROUP);
    // With no groups the status stands before the grade, and no download is named for a status.
    return new RosterColumns(
        sheet.headerRow(),
        List.copyOf(ids),
        sheet.id(),
        names.isEmpty() && sheet.grade() > 2 ? List.of(1) : names,
        groups.isEmpty() && sheet.grade() > 2 ? List.of(sheet.grade() - 1) : groups);
  }

  /** A title may hold a heading's word too, so the header is the early row that has the most. */
  private static int headerOf(List<List<String>> rows, Optional<String> idColumn) {
    ToLongFunction<Integer> headings =
        row ->
            Stream.of(ID, EMAIL, NAME, GROUP)
                    .mapToLong(kind -> matching(rows.get(row), kind).size())
                    .sum()
                + rows.get(row).stream()
                    .filter(cell -> idColumn.filter(cell::equalsIgnoreCase).isPresent())
                    .count();
    return IntStream.range(0, Math.min(rows.size(), MAX_TITLE_ROWS))
        .boxed()
        .filter(row -> headings.applyAsLong(row) > 0 && !looksLikeAStudent(rows, row))
        .max(Comparator.comparingLong(headings))
        .orElse(hasUnknownHeader(rows) ? 0 : -1);
  }

  /** A student's row may say "Student" too, as a role, but has an id or is like the next. */
  private static boolean looksLikeAStudent(List<List<String>> rows, int row) {
    List<String> cells = rows.get(row);
    return matching(cells, ID).isEmpty()
        && matching(cells, EMAIL).isEmpty()
        && (cells.stream().anyMatch(cell -> cell.matches("\\p{L}{0,4}\\d{3,}|\\d+|\\S+@\\S+"))
            || (row + 1 < rows.size()
                && matching(cells, NAME).stream()
                    .anyMatch(
                        column -> cell(rows.get(row + 1), column).equals(cells.get(column)))));
  }

  private static boolean hasUnknownHeader(List<List<String>> rows) {
    List<List<String>> body = rows.subList(Math.min(1, rows.size()), rows.size());
    return !body.isEmpty()
        && rows.get(0).stream().noneMatch(cell -> cell.matches(".*\\d.*"))
        && columnsOf(body)
            .anyMatch(column -> body.stream().allMatch(row -> cell(row, column).matches("\\d+")));
  }

  /** In Canvas's list of groups, "user_id" is the university's and "canvas_user_id" its own. */
  private static int siteIdOf(List<String> header) {
    return matching(header, SITE_ID).stream()
        .min(
            Comparator.comparing(
                column -> !Ascii.toLowerCase(header.get(column)).startsWith("canvas")))
        .orElse(-1);
  }

  private static List<Integer> inferredIds(List<String> header, List<List<String>> body) {
    List<Integer> likely =
        columnsOf(body)
            .filter(
                column ->
                    !matching(header, EMAIL).contains(column)
                        && !matching(header, GROUP).contains(column))
            .filter(
                column ->
                    body.stream()
                            .map(row -> cell(row, column))
                            .filter(cell -> cell.matches("\\S*[\\d@]\\S*"))
                            .distinct()
                            .count()
                        == body.size())
            .boxed()
            .toList();
    long numbers =
        likely.stream().filter(column -> cell(body.get(0), column).matches("\\d+")).count();
    if (numbers > 1) {
      throw new InvalidProblemException(
          "several columns could hold the ids; name one with --id-column "
              + likely.stream()
                  .map(
                      column ->
                          header.size() > column
                              ? Quoted.of(header.get(column))
                              : "" + (column + 1))
                  .collect(joining(" or ")));
    }
    return likely.isEmpty() && header.isEmpty() ? List.of(0) : likely;
  }

  private static boolean holdsNames(List<List<String>> body, int column) {
    List<String> cells = body.stream().map(row -> cell(row, column)).toList();
    return cells.stream().noneMatch(cell -> cell.matches(".*[\\d@].*"))
        && cells.stream().anyMatch(cell -> !cell.matches("(?i)|student|active|enrolled"));
  }

  private static int column(String named, List<String> header, List<List<String>> body) {
    return IntStream.concat(
            IntStream.range(0, header.size())
                .filter(column -> header.get(column).equalsIgnoreCase(named.strip())),
            columnsOf(body).filter(column -> named.equals("" + (column + 1))))
        .findFirst()
        .orElseThrow(
            () ->
                new InvalidProblemException(
                    "there is no column "
                        + Quoted.of(named)
                        + "; give a number from 1"
                        + (header.isEmpty() ? "" : ", or one of " + String.join(", ", header))));
  }

  private static List<Integer> matching(List<String> row, Pattern heading) {
    return IntStream.range(0, row.size())
        .filter(
            column -> heading.matcher(row.get(column).replaceAll("[ _.-]+", " ").strip()).matches())
        .boxed()
        .toList();
  }

  private static IntStream columnsOf(List<List<String>> rows) {
    return IntStream.range(0, rows.stream().mapToInt(List::size).max().orElse(0));
  }

  static String cell(List<String> row, int column) {
    return column >= 0 && column < row.size() ? row.get(column) : "";
  }
}
