package org.tiltyard.release;

import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Turns a table into facts. Cells go by their column's name, so that columns may be added. */
final class Csv {
  private Csv() {}

  /** Returns facts such as {@code column score} and {@code row 1, score = 40}. */
  static List<String> facts(Path file) throws IOException {
    List<String[]> rows =
        new CsvMapper()
            .readerFor(String[].class)
            .with(CsvParser.Feature.WRAP_AS_ARRAY)
            .<String[]>readValues(Files.readAllBytes(file))
            .readAll();
    String[] header = rows.get(0);
    List<String> facts = new ArrayList<>();
    for (int column = 0; column < header.length; column++) {
      facts.add("column " + header[column]);
      for (int row = 1; row < rows.size(); row++) {
        facts.add("row " + row + ", " + header[column] + " = " + rows.get(row)[column]);
      }
    }
    return facts;
  }
}
