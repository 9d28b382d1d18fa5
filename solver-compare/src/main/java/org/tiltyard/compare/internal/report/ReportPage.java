package org.tiltyard.compare.internal.report;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.tiltyard.app.internal.Templates;

/** {@code report.html}: the report's chapters as one page. */
final class ReportPage {
  private ReportPage() {}

  static String toHtml(String title, String byline, List<BenchReport.Chapter> chapters) {
    List<Map<String, Object>> sections = new ArrayList<>();
    for (BenchReport.Chapter chapter : chapters) {
      sections.add(view(chapter.lead(), "h2"));
      chapter.sections().forEach(section -> sections.add(view(section, "h3")));
    }
    return Templates.render(
        ReportPage.class,
        "report.html",
        Map.of("title", title, "byline", byline.isEmpty() ? false : byline, "sections", sections));
  }

  /**
   * Replaces the ASCII spellings in figures ({@code +-}, {@code us} and {@code x}) with the proper
   * signs, which a browser can show but a terminal may lack.
   */
  private static String typeset(String text) {
    return text.replaceAll("\\+-(?=\\d)", "\u00B1")
        .replaceAll("(?<=\\d) us\\b", " \u00B5s")
        .replaceAll("(?<=\\d)x(?= |\\)|$)", "\u00D7");
  }

  private static Map<String, Object> view(Section section, String heading) {
    Table table = section.table();
    List<Map<String, Object>> rows =
        Lists.transform(
            table.rows(),
            row ->
                Map.of(
                    "head",
                    row.get(0),
                    "cells",
                    Lists.transform(row.subList(1, row.size()), ReportPage::typeset)));
    return Map.of(
        "heading",
        heading,
        "title",
        section.title(),
        "paragraphs",
        section.paragraphs(),
        "hasTable",
        section.hasTable(),
        "header",
        table.header(),
        "rows",
        rows,
        "charts",
        Lists.transform(section.charts(), Chart::toSvg),
        "isLead",
        heading.equals("h2") && !section.hasTable() && section.paragraphs().size() < 2);
  }
}
