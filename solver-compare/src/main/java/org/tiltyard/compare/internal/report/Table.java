package org.tiltyard.compare.internal.report;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.io.internal.print.Printable;
import org.tiltyard.io.internal.print.TextTable;

/** A table of plain text, which each format escapes in its own way. */
record Table(String title, String note, List<String> header, List<List<String>> rows) {
  static List<String> row(String first, Stream<String> rest) {
    return Stream.concat(Stream.of(first), rest).map(Printable::line).toList();
  }

  /**
   * Returns a row for each workload and a column for each solver, and leaves out empty rows and
   * columns.
   */
  static Table byWorkload(
      String title,
      String note,
      List<Results.WorkloadInfo> loads,
      List<String> solvers,
      BiFunction<String, String, String> cell) {
    List<List<String>> rows =
        loads.stream()
            .map(
                load ->
                    row(
                        load.axis().isEmpty() ? load.title() : Figures.count(load.size()),
                        solvers.stream().map(solver -> cell.apply(load.title(), solver))))
            .filter(row -> row.stream().skip(1).anyMatch(text -> !text.isEmpty()))
            .toList();
    return new Table(
            title,
            note,
            row(
                loads.isEmpty() || loads.get(0).axis().isEmpty() ? "workload" : loads.get(0).axis(),
                solvers.stream()),
            rows)
        .withoutEmptyColumns();
  }

  Table withoutEmptyColumns() {
    List<Integer> kept =
        IntStream.range(0, header.size())
            .filter(column -> rows.stream().anyMatch(row -> !row.get(column).isEmpty()))
            .boxed()
            .toList();
    return new Table(
        title,
        note,
        kept.stream().map(header::get).toList(),
        rows.stream().map(row -> kept.stream().map(row::get).toList()).toList());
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
