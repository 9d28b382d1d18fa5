package org.tiltyard.io.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;

/** Writes CSV that a spreadsheet opens as it was meant. */
public final class Spreadsheet {
  private Spreadsheet() {}

  public static String toCsv(List<List<String>> rows) throws IOException {
    // Without the byte order mark Excel garbles accents.
    StringWriter text = new StringWriter().append('\uFEFF');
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
