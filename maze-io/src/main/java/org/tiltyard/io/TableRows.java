package org.tiltyard.io;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Splits a table into rows of cells, whether commas, semicolons, tabs, bars or spaces part them.
 */
final class TableRows {
  /** A row that has something in it, with its cells trimmed. */
  record Row(int line, List<String> cells) {
    String cell(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }
  }

  private static final int SAMPLE_SIZE = 8192;
  static final int USUAL_MAX_LINE = 10_000;
  private static final CharMatcher PADDING = CharMatcher.anyOf(" \t\"'\u201C\u201D");

  private final TextInput input;
  private final char separator;
  private final JsonParser csv;
  private final int linesBefore;

  /**
   * Begins to read.
   *
   * @param dataLine matches a line of data, whose separator is surer than a title's
   * @param fallback the separator if that line has none
   */
  TableRows(TextInput input, Pattern dataLine, char fallback, int maxLine) {
    this.input = input;
    input.skipToContent();
    linesBefore = input.line() - 1;
    List<String> lines = input.peekText(SAMPLE_SIZE).lines().toList();
    separator =
        separatorOf(
            lines.stream().filter(dataLine.asPredicate()).findFirst().orElse(lines.get(0)),
            fallback);
    try {
      CsvParser parser = new CsvFactory().createParser(new BoundedLines(input, maxLine));
      parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
      csv = parser;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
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

  /** Returns the next row, passing over empty rows, rules such as "---" and "#" comments. */
  Optional<Row> next() {
    try {
      while (csv.nextToken() != null) {
        List<String> cells = new ArrayList<>();
        int line = 0;
        while (csv.nextToken() == JsonToken.VALUE_STRING) {
          line = cells.isEmpty() ? linesBefore + csv.currentTokenLocation().getLineNr() : line;
          String cell = PADDING.trimFrom(csv.getText());
          if (separator != ' ' || !cell.isEmpty()) {
            cells.add(cell);
          }
        }
        if (hasContent(cells)) {
          return Optional.of(new Row(line, cells));
        }
      }
      return Optional.empty();
    } catch (JsonProcessingException e) {
      throw input.error(
          linesBefore + csv.currentTokenLocation().getLineNr(),
          "a quoted cell is not closed properly; check its quotes");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static boolean hasContent(List<String> cells) {
    String first = cells.isEmpty() ? "" : cells.get(0) + " ";
    boolean comment =
        (first.startsWith("# ") && !cells.stream().allMatch(cell -> cell.length() <= 1))
            || first.startsWith(TextInput.FENCE);
    return !comment && !cells.stream().allMatch(CharMatcher.anyOf("-:=")::matchesAllOf);
  }

  /** Refuses an endless line before the CSV parser has gathered it. */
  private static final class BoundedLines extends Translator {
    private final int maxLine;
    private int length;

    BoundedLines(TextInput input, int maxLine) {
      super(input);
      this.maxLine = maxLine;
    }

    @Override
    boolean translateSome() {
      int next = input.read();
      if (next == TextInput.END) {
        return false;
      }
      length = next == '\n' ? 0 : length + 1;
      if (length > maxLine) {
        throw input.error(
            input.line(), "the line has over " + maxLine + " characters; put each row on its own");
      }
      output.append((char) next);
      return true;
    }
  }
}
