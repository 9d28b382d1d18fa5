package org.tiltyard.io.internal.print;

import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Rows of text with their columns lined up. */
public final class TextTable {
  /**
   * Only the first {@code alignedCells} cells affect the column widths, so that a long remark can
   * run across the columns without widening them.
   */
  private record Row(List<String> cells, int alignedCells) {}

  private final String alignments;
  private final List<Row> rows = new ArrayList<>();

  /** Takes a {@code <} for each column that is flush left, and a {@code >} for flush right. */
  public TextTable(String alignments) {
    this.alignments = alignments;
  }

  public void addRow(String... cells) {
    add(cells.length, cells);
  }

  public void addRemark(String firstCell, String remark) {
    add(1, firstCell, remark);
  }

  private void add(int alignedCells, String... cells) {
    List<String> printable = Stream.of(cells).map(Printable::line).toList();
    rows.add(new Row(printable, alignedCells));
  }

  public List<String> lines() {
    int[] widths = new int[alignments.length()];
    for (Row row : rows) {
      for (int column = 0; column < row.alignedCells(); column++) {
        widths[column] = Math.max(widths[column], row.cells().get(column).length());
      }
    }
    return rows.stream().map(row -> line(row, widths)).toList();
  }

  private String line(Row row, int[] widths) {
    StringJoiner line = new StringJoiner("  ");
    for (int column = 0; column < row.cells().size(); column++) {
      String cell = row.cells().get(column);
      int width = column < row.alignedCells() ? widths[column] : 0;
      line.add(
          alignments.charAt(column) == '>'
              ? Strings.padStart(cell, width, ' ')
              : Strings.padEnd(cell, width, ' '));
    }
    return line.toString().stripTrailing();
  }
}
