package org.tiltyard.bench.internal.report;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import org.tiltyard.io.internal.Printable;
import org.tiltyard.io.internal.TextTable;

/** A table of plain text, which each format escapes in its own way. */
record Table(String title, String note, List<String> header, List<List<String>> rows) {
  static List<String> row(String first, Stream<String> rest) {
    return Stream.concat(Stream.of(first), rest).map(Printable::line).toList();
  }

  List<String> toText() {
    TextTable table = new TextTable("<".repeat(header.size()));
    Stream.concat(Stream.of(header), rows.stream())
        .forEach(row -> table.addRow(row.toArray(String[]::new)));
    return Stream.concat(Stream.of("", title), table.lines().stream().map(line -> "  " + line))
        .toList();
  }

  String toMarkdown() {
    String rule = "|" + "---|".repeat(header.size()) + "\n";
    return "## "
        + title
        + "\n\n"
        + escape(note)
        + "\n\n"
        + markdownRow(header)
        + rule
        + rows.stream().map(Table::markdownRow).collect(joining());
  }

  private static String markdownRow(List<String> cells) {
    return cells.stream().map(Table::escape).collect(joining(" | ", "| ", " |\n"));
  }

  static String escape(String text) {
    return text.replaceAll("[\\\\`*_\\[\\]<>|&~#$]", "\\\\$0");
  }
}
