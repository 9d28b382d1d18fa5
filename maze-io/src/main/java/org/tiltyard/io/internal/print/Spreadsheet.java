package org.tiltyard.io.internal.print;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;

/** Writes CSV that a spreadsheet opens as it was meant. */
public final class Spreadsheet {
  private Spreadsheet() {}

  /** Without the byte order mark Excel garbles accents. */
  public static String toCsv(List<List<String>> rows) throws IOException {
    return '\uFEFF' + unmarked(rows);
  }

  /** A script may take the mark for part of the first column's name, so only accents bring it. */
  public static String toCsvForScripts(List<List<String>> rows) throws IOException {
    String text = unmarked(rows);
    return CharMatcher.ascii().matchesAllOf(text) ? text : toCsv(rows);
  }

  private static String unmarked(List<List<String>> rows) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator csv = new CsvFactory().createGenerator(text)) {
      for (List<String> row : rows) {
        csv.writeArray(row.stream().map(Spreadsheet::asText).toArray(String[]::new), 0, row.size());
      }
    }
    return text.toString();
  }

  /** Keeps a cell from being taken for a formula. */
  private static String asText(String cell) {
    String line = Printable.line(cell);
    // A number, or the dash that Moodle writes for none, is no formula.
    return line.stripLeading().matches("(?s)[=+\\-@].*") && !line.matches("-[\\d.,]*")
        ? "'" + line
        : line;
  }
}
