package org.tiltyard.judge.internal.folder;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.tiltyard.io.internal.output.WholeFiles;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.io.internal.print.Spreadsheet;
import org.tiltyard.io.internal.table.TableRows;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.judge.internal.grading.Adjustment;
import org.tiltyard.judge.internal.roster.Roster;
import org.tiltyard.model.InvalidProblemException;

/** The instructor's {@code adjustments.csv}, which we create once and from then on only read. */
final class AdjustmentsFile {
  static final String NAME = "adjustments.csv";
  private static final List<String> COLUMNS = List.of("id", "score", "add", "comment");
  private static final Pattern HEADER =
      Pattern.compile("(?i)(?:^|[,;\t|])[ \"']*id[ \"']*(?:[,;\t|]|$)");

  private final Source source;
  private final TableRows rows;
  private final List<String> header;

  private AdjustmentsFile(Source source) {
    this.source = source;
    rows = TableRows.keepingQuotes(source, HEADER);
    header = readHeader();
  }

  static void createIfAbsent(Path folder) throws IOException {
    if (!Files.exists(folder.resolve(NAME), LinkOption.NOFOLLOW_LINKS)) {
      WholeFiles.write(folder.resolve(NAME), Spreadsheet.toCsv(List.of(COLUMNS)));
    }
  }

  /**
   * Returns the adjustments, each under its id in the gradebook. Those of former ids are left out.
   */
  static Map<String, Adjustment> read(
      Path folder,
      Set<String> ids,
      Set<String> formerIds,
      Roster roster,
      Consumer<String> warnings) {
    if (!Files.exists(folder.resolve(NAME), LinkOption.NOFOLLOW_LINKS)) {
      return Map.of();
    }
    try (Source source = Source.open(folder.resolve(NAME), InvalidProblemException::new)) {
      source.notes().sendTo(warnings);
      Map<String, Adjustment> adjustments =
          new AdjustmentsFile(source).readRows(ids, formerIds, roster);
      source.notes().flush();
      return adjustments;
    }
  }

  private List<String> readHeader() {
    Optional<TableRows.Row> first = rows.next();
    // A title has one cell, so no decision is lost with it.
    while (first.isPresent()
        && first.get().cells().stream().filter(cell -> !cell.isEmpty()).count() == 1) {
      first = rows.next();
    }
    int line = first.map(TableRows.Row::line).orElse(1);
    List<String> headings =
        first.stream().flatMap(row -> row.cells().stream()).map(Ascii::toLowerCase).toList();
    if (!headings.contains("id")) {
      throw source.error(
          line, "no column is headed \"id\"; begin with the line " + String.join(",", COLUMNS));
    }
    for (String heading : headings) {
      if (COLUMNS.contains(heading)) {
        if (headings.indexOf(heading) != headings.lastIndexOf(heading)) {
          throw source.error(line, "two columns are headed " + Quoted.of(heading) + "; keep one");
        }
      } else if (!heading.isEmpty() && !heading.equals("name")) {
        if (!headings.containsAll(COLUMNS)) {
          throw source.error(
              line,
              "the column "
                  + Quoted.of(heading)
                  + " is none of id, score, add and comment; correct its heading, or have all four"
                  + " beside a column of your own");
        }
        source.notes().warn(line, "the column " + Quoted.of(heading) + " is not read");
      }
    }
    return headings;
  }

  private Map<String, Adjustment> readRows(Set<String> ids, Set<String> formerIds, Roster roster) {
    Map<String, Adjustment> adjustments = new HashMap<>();
    Map<String, Integer> lines = new HashMap<>();
    for (Optional<TableRows.Row> next = rows.next(); next.isPresent(); next = rows.next()) {
      TableRows.Row row = next.get();
      checkWidth(row);
      if (formerIds.contains(cell(row, "id"))
          && roster.idsMeantBy(cell(row, "id"), ids).isEmpty()) {
        source
            .notes()
            .warn(
                row.line(),
                Quoted.of(cell(row, "id"))
                    + " is no longer in the class, so the row is not applied");
        continue;
      }
      String id = idOf(row, ids, roster);
      Optional<Double> score = number(row, "score");
      Adjustment adjustment =
          new Adjustment(score.orElse(null), number(row, "add").orElse(0.0), cell(row, "comment"));
      if (score.orElse(0.0) < 0) {
        throw source.error(
            row.line(),
            "the score "
                + cell(row, "score")
                + " is below 0; to take points off, put it under add");
      }
      if (!adjustment.equals(Adjustment.NONE)) {
        Integer earlier = lines.put(id, row.line());
        if (earlier != null) {
          throw source.error(
              row.line(),
              Quoted.of(id)
                  + " is on line "
                  + earlier
                  + " too; an id has one row, so join the two");
        }
        adjustments.put(id, adjustment);
      }
    }
    return adjustments;
  }

  /** Even an empty cell too many may mean that a decimal comma has moved the others along. */
  private void checkWidth(TableRows.Row row) {
    for (int at = 0; at < row.cells().size(); at++) {
      if (at >= header.size() || (header.get(at).isEmpty() && !row.cells().get(at).isEmpty())) {
        throw source.error(
            row.line(),
            "cell "
                + (at + 1)
                + ", "
                + Quoted.of(row.cells().get(at))
                + ", is under no heading; put quotes around a comment or a number that has a comma"
                + " or a semicolon in it");
      }
    }
  }

  private String idOf(TableRows.Row row, Set<String> ids, Roster roster) {
    String written = cell(row, "id");
    List<String> meant = roster.idsMeantBy(written, ids);
    if (meant.size() == 1) {
      return meant.get(0);
    }
    throw source.error(
        row.line(),
        (meant.isEmpty()
                ? "no student or submission has the id " + Quoted.of(written)
                : "the id "
                    + Quoted.of(written)
                    + " may be "
                    + meant.stream().map(Quoted::of).collect(joining(" or ")))
            + "; copy the id from gradebook.csv, and give each member of a group a row");
  }

  private Optional<Double> number(TableRows.Row row, String column) {
    String written = cell(row, column);
    if (written.isEmpty()) {
      return Optional.empty();
    }
    // An apostrophe keeps a spreadsheet from taking a sign for a formula.
    String text = written.replaceFirst("^'", "").replace('\u2212', '-').replace(',', '.');
    if (!text.matches("[+-]?(?:\\d{1,9}(?:\\.\\d*)?|\\.\\d+)(?:[eE][+-]?0?\\d)?")) {
      throw source.error(
          row.line(),
          column
              + " is "
              + Quoted.of(written)
              + ", which is no number of points; write one such as 7.5, or nothing");
    }
    if (text.matches("[+-]?[1-9]\\d{0,2}\\.\\d{3}")) {
      throw source.error(
          row.line(),
          column
              + " is "
              + Quoted.of(written)
              + ", which may be decimals or thousands; write two decimals at most, and no mark for"
              + " thousands");
    }
    // Adding 0 turns a negative zero into the plain one.
    return Optional.of(Double.parseDouble(text) + 0.0);
  }

  private String cell(TableRows.Row row, String column) {
    int at = header.indexOf(column);
    return at >= 0 && at < row.cells().size() ? row.cells().get(at) : "";
  }
}
