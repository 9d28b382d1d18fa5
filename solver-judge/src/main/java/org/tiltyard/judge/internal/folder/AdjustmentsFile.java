package org.tiltyard.judge.internal.folder;

import static com.google.common.base.Preconditions.checkArgument;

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
      try {
        checkWidth(row);
        String written = cell(row, "id");
        if (formerIds.contains(written) && roster.idsMeantBy(written, ids).isEmpty()) {
          String warning = " is no longer in the class, so the row is not applied";
          source.notes().warn(row.line(), Quoted.of(written) + warning);
          continue;
        }
        String id = roster.onlyIdMeantBy(written, ids);
        Adjustment adjustment = adjustmentIn(row);
        if (!adjustment.equals(Adjustment.NONE)) {
          Integer earlier = lines.put(id, row.line());
          checkArgument(
              earlier == null,
              "%s is on line %s too; an id has one row, so join the two",
              Quoted.of(id),
              earlier);
          adjustments.put(id, adjustment);
        }
      } catch (IllegalArgumentException refusal) {
        throw source.error(row.line(), String.valueOf(refusal.getMessage()));
      }
    }
    return adjustments;
  }

  /** Even an empty cell too many may mean that a decimal comma has moved the others along. */
  private void checkWidth(TableRows.Row row) {
    for (int at = 0; at < row.cells().size(); at++) {
      checkArgument(
          at < header.size() && (!header.get(at).isEmpty() || row.cells().get(at).isEmpty()),
          "cell %s, %s, is under no heading; put quotes around a comment or a number that has a"
              + " comma or a semicolon in it",
          at + 1,
          Quoted.of(row.cells().get(at)));
    }
  }

  private Adjustment adjustmentIn(TableRows.Row row) {
    Optional<Double> score = number(row, "score");
    double add = number(row, "add").orElse(0.0);
    checkArgument(
        score.orElse(0.0) >= 0,
        "the score %s is below 0; to take points off, put it under add",
        cell(row, "score"));
    return new Adjustment(score.orElse(null), add, cell(row, "comment"));
  }

  private Optional<Double> number(TableRows.Row row, String column) {
    String written = cell(row, column);
    if (written.isEmpty()) {
      return Optional.empty();
    }
    // An apostrophe keeps a spreadsheet from taking a sign for a formula.
    String text = written.replaceFirst("^'", "").replace('\u2212', '-').replace(',', '.');
    checkArgument(
        text.matches("[+-]?(?:\\d{1,9}(?:\\.\\d*)?|\\.\\d+)(?:[eE][+-]?0?\\d)?"),
        "%s is %s, which is no number of points; write one such as 7.5, or nothing",
        column,
        Quoted.of(written));
    checkArgument(
        !text.matches("[+-]?[1-9]\\d{0,2}\\.\\d{3}"),
        "%s is %s, which may be decimals or thousands; write two decimals at most, and no mark for"
            + " thousands",
        column,
        Quoted.of(written));
    // Adding 0 turns a negative zero into the plain one.
    return Optional.of(Double.parseDouble(text) + 0.0);
  }

  private String cell(TableRows.Row row, String column) {
    int at = header.indexOf(column);
    return at >= 0 && at < row.cells().size() ? row.cells().get(at) : "";
  }
}
