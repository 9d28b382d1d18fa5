package org.tiltyard.io.internal.table;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.tiltyard.io.internal.text.Lines;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.io.internal.text.TextCursor;
import org.tiltyard.model.InvalidProblemException;

/** Splits a table into rows of cells, which commas, semicolons, tabs, bars or spaces separate. */
public final class TableRows {
  /** A row that has something in it, with its cells trimmed. */
  public record Row(int line, List<String> cells) {
    public String cell(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }
  }

  private static final int MAX_ROW = 1_000_000;
  private static final String TOO_LONG =
      "the row has over a million characters; put each row on a line of its own, and close every"
          + " quote";
  private static final CsvFactory CSV =
      CsvFactory.builder()
          .streamReadConstraints(StreamReadConstraints.builder().maxStringLength(MAX_ROW).build())
          .build();
  private static final String BAD_QUOTES = "a quoted cell is not closed properly; check its quotes";
  private static final CharMatcher PADDING = CharMatcher.anyOf(" \t\"'\u201C\u201D");

  private final Source source;
  private final Pattern dataLine;
  private final char separator;
  private final CharMatcher padding;
  private final JsonParser csv;
  private final int linesBefore;

  /**
   * Begins to read.
   *
   * @param dataLine matches a line of data, whose separator is surer than a title's
   * @param fallback the separator if that line has none
   */
  public TableRows(Source source, Pattern dataLine, char fallback) {
    this(source, dataLine, fallback, PADDING);
  }

  /**
   * Begins to read a table of prose, where a quotation mark at a cell's end belongs to the text.
   */
  public static TableRows keepingQuotes(Source source, Pattern dataLine) {
    return new TableRows(source, dataLine, ',', CharMatcher.whitespace());
  }

  private TableRows(Source source, Pattern dataLine, char fallback, CharMatcher padding) {
    this.padding = padding;
    this.source = source;
    this.dataLine = dataLine;
    TextCursor text = source.text();
    text.skipEmptyLines();
    linesBefore = text.line() - 1;
    List<String> lines =
        text.peekLines().lines().map(line -> Ascii.truncate(line, 1000, "")).toList();
    separator =
        separatorOf(
            lines.stream()
                .filter(line -> !Lines.isComment(line))
                .filter(dataLine.asPredicate())
                .findFirst()
                .orElse(lines.get(0)),
            fallback);
    csv = parser(text, separator);
  }

  private static JsonParser parser(Reader text, char separator) {
    try {
      CsvParser parser = CSV.createParser(text);
      parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
      return parser;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the trimmed cells of one line. */
  public static List<String> cellsOf(String line, char separator) {
    try (JsonParser csv = parser(new StringReader(line), separator)) {
      return csv.nextToken() == null ? List.of() : readRow(csv, separator, PADDING).cells();
    } catch (IOException e) {
      throw new InvalidProblemException(BAD_QUOTES);
    }
  }

  private static Row readRow(JsonParser csv, char separator, CharMatcher padding)
      throws IOException {
    List<String> cells = new ArrayList<>();
    int line = 0;
    for (int length = 0; csv.nextToken() == JsonToken.VALUE_STRING; ) {
      length += csv.getTextLength() + 1;
      if (length > MAX_ROW) {
        throw new StreamConstraintsException(TOO_LONG);
      }
      line = cells.isEmpty() ? csv.currentTokenLocation().getLineNr() : line;
      String cell = padding.trimFrom(csv.getText());
      if (separator != ' ' || !cell.isEmpty()) {
        cells.add(cell);
      }
    }
    return new Row(line, cells);
  }

  /** Commas come late, because where another separator is used they may be decimal marks. */
  private static char separatorOf(String line, char fallback) {
    String unquoted = line.strip().replaceAll("\"[^\"]*\"", "q");
    for (char candidate : new char[] {';', '|', '\t', ','}) {
      // A tab beside a comma only lines the columns up.
      if (unquoted.indexOf(candidate) >= 0 && !(candidate == '\t' && unquoted.contains(",\t"))) {
        return candidate;
      }
    }
    return fallback;
  }

  /** Returns the next row, passing over empty rows, rules such as "---" and comments. */
  public Optional<Row> next() {
    try {
      while (csv.nextToken() != null) {
        Row read = readRow(csv, separator, padding);
        Row row = new Row(linesBefore + read.line(), read.cells());
        if (hasContent(row)) {
          return Optional.of(row);
        }
      }
      return Optional.empty();
    } catch (JsonProcessingException e) {
      throw source.error(
          linesBefore + csv.currentTokenLocation().getLineNr(),
          e instanceof StreamConstraintsException ? TOO_LONG : BAD_QUOTES);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private boolean hasContent(Row row) {
    if (row.cells().stream().allMatch(CharMatcher.anyOf("-:=")::matchesAllOf)) {
      return false;
    }
    String first = row.cell(0) + (separator == ' ' || row.cells().size() == 1 ? " " : "");
    boolean isComment = first.startsWith("# ") || first.startsWith("//");
    if (isComment && dataLine.matcher(String.join("" + separator, row.cells())).find()) {
      source.notes().doubtful(row.line(), "passed over as a comment");
    }
    return !isComment && !first.startsWith(TextCursor.FENCE);
  }
}
