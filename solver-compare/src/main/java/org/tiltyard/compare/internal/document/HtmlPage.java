package org.tiltyard.compare.internal.document;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.app.internal.Templates;

/** Renders sections as one page that needs no network. */
public final class HtmlPage {
  private HtmlPage() {}

  public static String of(List<Section> documents) {
    return Templates.render(
        HtmlPage.class,
        "page.html",
        Map.of(
            "title", documents.stream().map(Section::title).collect(joining(", ")),
            "sections", documents.stream().flatMap(document -> views(document, 1)).toList()));
  }

  private static Stream<Map<String, Object>> views(Section section, int level) {
    Table table = section.table();
    Map<String, Object> view =
        Map.of(
            "level",
            level,
            "title",
            section.title(),
            "paragraphs",
            section.paragraphs(),
            "hasTable",
            section.hasTable(),
            "isSource",
            table.isSource(),
            "header",
            cells(table, table.header()),
            "rows",
            IntStream.range(0, table.rows().size()).mapToObj(row -> row(table, row)).toList(),
            "charts",
            Lists.transform(section.charts(), ChartSvg::of),
            "isLead",
            !section.parts().isEmpty() && !section.hasTable());
    return Stream.concat(
        Stream.of(view), section.parts().stream().flatMap(part -> views(part, level + 1)));
  }

  private static Map<String, Object> row(Table table, int row) {
    // The root keeps a line with a tenth of the work visibly warm.
    double heat = table.isSource() ? 0.8 * Math.sqrt(table.shares().get(row)) : 0;
    return Map.of(
        "heat",
        String.format(Locale.ROOT, "%.2f", heat),
        "cells",
        cells(table, table.rows().get(row)));
  }

  private static List<Map<String, ?>> cells(Table table, List<String> row) {
    return IntStream.range(0, row.size())
        .<Map<String, ?>>mapToObj(
            column ->
                Map.of(
                    "text",
                    table.isSource() || column == 0
                        ? row.get(column)
                        : Table.typeset(row.get(column)),
                    "isNumeric",
                    table.isNumeric(column)))
        .toList();
  }
}
