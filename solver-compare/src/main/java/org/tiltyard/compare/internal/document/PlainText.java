package org.tiltyard.compare.internal.document;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.io.internal.print.TextTable;

/** Renders sections for a terminal, which shows no charts. */
public final class PlainText {
  private static final Pattern TERMINAL_LINE = Pattern.compile("(\\S.{0,97}|\\S+)(?: +|$)");

  private PlainText() {}

  /** Returns the sections with their parts, and an empty line between any two. */
  public static List<String> of(List<Section> sections) {
    return sections.stream().flatMap(Section::inOrder).flatMap(PlainText::lines).skip(1).toList();
  }

  private static Stream<String> lines(Section section) {
    Stream<String> wrapped =
        section.paragraphs().stream()
            .flatMap(text -> TERMINAL_LINE.matcher(text).results())
            .map(line -> line.group(1).strip());
    return Stream.concat(
        Stream.of("", section.title()),
        Stream.concat(wrapped, lines(section.table())).map(line -> "  " + line));
  }

  private static Stream<String> lines(Table table) {
    TextTable text =
        new TextTable(
            IntStream.range(0, table.header().size())
                .mapToObj(column -> table.isNumeric(column) ? ">" : "<")
                .collect(joining()));
    Stream.concat(Stream.of(table.header()), table.rows().stream())
        .forEach(row -> text.addRow(row.toArray(String[]::new)));
    return table.rows().isEmpty() ? Stream.empty() : text.lines().stream();
  }
}
