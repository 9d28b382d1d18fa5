package org.tiltyard.compare.internal.document;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.tiltyard.app.internal.Templates;

/** Renders sections as one page that needs no network. */
public final class HtmlPage {
  private record View(
      int level,
      Section section,
      boolean isLead,
      Row header,
      List<Row> rows,
      List<String> charts) {}

  private record Row(String heat, List<Entry> cells) {}

  private record Entry(String text, boolean isNumeric) {}

  private HtmlPage() {}

  public static String of(List<Section> documents) {
    return Templates.render(
        HtmlPage.class,
        "page.html",
        Map.of(
            "title", documents.stream().map(Section::title).collect(joining(", ")),
            "sections", documents.stream().flatMap(document -> views(document, 1)).toList()));
  }

  private static Stream<View> views(Section section, int level) {
    Table table = section.table();
    List<Row> rows = new ArrayList<>();
    for (List<String> cells : table.rows()) {
      rows.add(row(table, cells, table.isSource() ? table.shares().get(rows.size()) : 0));
    }
    boolean isLead = !section.parts().isEmpty() && !section.hasTable();
    List<String> charts = Lists.transform(section.charts(), ChartSvg::of);
    return Stream.concat(
        Stream.of(new View(level, section, isLead, row(table, table.header(), 0), rows, charts)),
        section.parts().stream().flatMap(part -> views(part, level + 1)));
  }

  private static Row row(Table table, List<String> cells, double share) {
    List<Entry> entries = new ArrayList<>();
    for (String text : table.typeset(cells)) {
      entries.add(new Entry(text, table.isNumeric(entries.size())));
    }
    // The root keeps a line with a tenth of the work visibly warm.
    return new Row(String.format(Locale.ROOT, "%.2f", 0.8 * Math.sqrt(share)), entries);
  }
}
