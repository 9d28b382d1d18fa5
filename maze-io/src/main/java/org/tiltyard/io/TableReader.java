package org.tiltyard.io;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.tiltyard.io.internal.table.TableRows;

/** Reads a small table, such as a class roster, with any of the separators of an event table. */
public final class TableReader {
  private static final int MAX_ROWS = 100_000;

  private TableReader() {}

  /** Returns the rows that have something in them. The caller closes the input. */
  public static List<List<String>> read(TextInput input) {
    TableRows rows = new TableRows(input.source, Pattern.compile("[,;\t]"), ',');
    List<List<String>> table = new ArrayList<>();
    for (Optional<TableRows.Row> row = rows.next(); row.isPresent(); row = rows.next()) {
      if (table.size() == MAX_ROWS) {
        throw input.source.error(
            row.get().line(), "the table is past the limit of " + MAX_ROWS + " rows");
      }
      table.add(List.copyOf(row.get().cells()));
    }
    input.source.notes().flush();
    return table;
  }
}
