package org.tiltyard.compare.internal.report;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.io.internal.print.Printable;
import org.tiltyard.io.internal.print.TextTable;

/** A table of plain text. It leaves out the columns that are empty in every row. */
record Table(List<String> header, List<List<String>> rows) {
  static final Table NONE = new Table(List.of(), List.of());

  Table {
    List<List<String>> all = rows;
    List<Integer> kept =
        IntStream.range(0, header.size())
            .filter(column -> all.stream().anyMatch(row -> !row.get(column).isEmpty()))
            .boxed()
            .toList();
    header = cells(header, kept);
    rows = all.stream().map(row -> cells(row, kept)).toList();
  }

  private static List<String> cells(List<String> row, List<Integer> columns) {
    return columns.stream().map(row::get).map(Printable::line).toList();
  }

  static List<String> row(String first, Stream<String> rest) {
    return Stream.concat(Stream.of(first), rest).toList();
  }

  List<String> toText() {
    if (rows.isEmpty()) {
      return List.of();
    }
    TextTable table = new TextTable("<".repeat(header.size()));
    Stream.concat(Stream.of(header), rows.stream())
        .forEach(row -> table.addRow(row.toArray(String[]::new)));
    return table.lines();
  }

  String toMarkdown() {
    return Stream.concat(
            Stream.of(header, Collections.nCopies(header.size(), "---")), rows.stream())
        .map(row -> row.stream().map(Table::escape).collect(joining(" | ", "| ", " |")))
        .collect(joining("\n"));
  }

  static String escape(String text) {
    return text.replaceAll("[\\\\`*_\\[\\]<>|&~#$]", "\\\\$0");
  }
}
