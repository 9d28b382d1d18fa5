package org.tiltyard.compare.internal.report;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Streams;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tiltyard.io.internal.print.Printable;

/** A heading and what stands under it, as plain text that each format escapes in its own way. */
record Section(String title, List<String> paragraphs, Table table, List<Chart> charts) {
  private static final Pattern TERMINAL_LINE = Pattern.compile("(\\S.{0,97}|\\S+)(?: +|$)");

  Section {
    title = Printable.line(title);
    paragraphs = paragraphs.stream().filter(text -> !text.isEmpty()).map(Printable::line).toList();
  }

  static Section of(String title, String note, Table table) {
    return new Section(title, List.of(note), table, List.of());
  }

  boolean hasTable() {
    return !table.rows().isEmpty();
  }

  List<String> toText() {
    Stream<String> wrapped =
        paragraphs.stream()
            .flatMap(text -> TERMINAL_LINE.matcher(text).results())
            .map(line -> line.group(1).strip());
    return Stream.concat(
            Stream.of("", title),
            Stream.concat(wrapped, table.toText().stream()).map(line -> "  " + line))
        .toList();
  }

  String toMarkdown(String headingMark) {
    return Streams.concat(
            Stream.of(headingMark + " " + Table.escape(title)),
            paragraphs.stream().map(Table::escape),
            hasTable() ? Stream.of(table.toMarkdown()) : Stream.<String>empty(),
            charts.stream()
                .map(chart -> "![" + Table.escape(chart.title()) + "](" + chart.file() + ")"))
        .collect(joining("\n\n"));
  }
}
