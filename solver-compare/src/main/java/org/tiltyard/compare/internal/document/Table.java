package org.tiltyard.compare.internal.document;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.io.internal.print.Printable;

/**
 * A table of plain text. It leaves out the columns that are empty in every row.
 *
 * @param shares for a source listing, whose last column is code, each row's part of the work from 0
 *     to 1; otherwise none
 */
public record Table(List<String> header, List<List<String>> rows, List<Double> shares) {
  public static final Table NONE = new Table(List.of(), List.of());

  public Table {
    List<List<String>> all = rows;
    List<Integer> kept =
        IntStream.range(0, header.size())
            .filter(column -> all.stream().anyMatch(row -> !row.get(column).isEmpty()))
            .boxed()
            .toList();
    header = cells(header, kept);
    rows = all.stream().map(row -> cells(row, kept)).toList();
  }

  public Table(List<String> header, List<List<String>> rows) {
    this(header, rows, List.of());
  }

  private static List<String> cells(List<String> row, List<Integer> columns) {
    return columns.stream().map(row::get).map(Printable::line).toList();
  }

  public static List<String> row(String first, Stream<String> rest) {
    return Stream.concat(Stream.of(first), rest).toList();
  }

  /** A column of bare numbers is set flush right. */
  public boolean isNumeric(int column) {
    return rows.stream().allMatch(row -> row.get(column).matches("-?[\\d,.%]*"));
  }

  /**
   * Replaces the ASCII spellings in figures ({@code +-}, {@code us} and {@code x}) with the proper
   * signs, which a page can show but a terminal may lack. A row's name and code stay as they are.
   */
  List<String> typeset(List<String> row) {
    return isSource() || row.isEmpty()
        ? row
        : row(row.get(0), row.stream().skip(1).map(Table::withSigns));
  }

  private static String withSigns(String text) {
    return text.replaceAll("\\+-(?=\\d)", "\u00B1")
        .replaceAll("(?<=\\d) us\\b", " \u00B5s")
        .replaceAll("(?<=\\d)x(?= |\\)|$)", "\u00D7");
  }

  public boolean isSource() {
    return !shares.isEmpty();
  }
}
