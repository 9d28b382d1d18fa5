package org.tiltyard.compare.internal.document;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Streams;
import java.util.Collections;
import java.util.stream.Stream;
import org.tiltyard.io.internal.print.Printable;

/** Renders a section as Markdown, whose charts are files beside it. */
public final class Markdown {
  private Markdown() {}

  public static String of(Section document) {
    return blocks(document, "#").collect(joining("\n\n", "", "\n"));
  }

  /** Returns the path at which the text expects a chart's SVG. */
  public static String fileOf(Chart chart) {
    return "charts/" + chart.name() + ".svg";
  }

  private static Stream<String> blocks(Section section, String headingMark) {
    return Streams.concat(
        Stream.of(headingMark + " " + escape(section.title())),
        section.paragraphs().stream().map(Markdown::escape),
        section.hasTable() ? Stream.of(table(section.table())) : Stream.<String>empty(),
        section.charts().stream()
            .map(chart -> "![" + escape(chart.title()) + "](" + fileOf(chart) + ")"),
        section.parts().stream().flatMap(part -> blocks(part, headingMark + "#")));
  }

  private static String table(Table table) {
    return Stream.concat(
            Stream.of(table.header(), Collections.nCopies(table.header().size(), "---")),
            table.rows().stream())
        .map(row -> row.stream().map(Markdown::escape).collect(joining(" | ", "| ", " |")))
        .collect(joining("\n"));
  }

  private static String escape(String text) {
    return Printable.line(text).replaceAll("[\\\\`*_\\[\\]<>|&~#$]", "\\\\$0");
  }
}
