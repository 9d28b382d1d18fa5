package org.tiltyard.io.internal.print;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;

/** Writes CSV that a spreadsheet opens without garbling accents or running cells as formulas. */
public final class Spreadsheet {
  private Spreadsheet() {}

  /** Returns CSV that begins with a byte order mark, without which Excel garbles accents. */
  public static String toCsv(List<List<String>> rows) throws IOException {
    return '\uFEFF' + withoutByteOrderMark(rows);
  }

  /**
   * Returns CSV that has a byte order mark only if the text is not all ASCII, because a script may
   * read the mark as part of the first column's name.
   */
  public static String toCsvForScripts(List<List<String>> rows) throws IOException {
    String text = withoutByteOrderMark(rows);
    return CharMatcher.ascii().matchesAllOf(text) ? text : toCsv(rows);
  }

  private static String withoutByteOrderMark(List<List<String>> rows) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator csv = new CsvFactory().createGenerator(text)) {
      for (List<String> row : rows) {
        csv.writeArray(
            row.stream().map(Spreadsheet::escapeFormula).toArray(String[]::new), 0, row.size());
      }
    }
    return text.toString();
  }

  /** Keeps a cell from being taken for a formula. */
  private static String escapeFormula(String cell) {
    String line = Printable.line(cell);
    // A number, or the dash that Moodle writes for a missing grade, is not a formula.
    return line.stripLeading().matches("(?s)[=+\\-@].*") && !line.matches("-[\\d.,]*")
        ? "'" + line
        : line;
  }
}
