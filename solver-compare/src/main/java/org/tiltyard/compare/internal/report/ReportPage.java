package org.tiltyard.compare.internal.report;

import com.google.common.collect.Lists;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tiltyard.app.internal.Templates;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.io.internal.print.Printable;

/** {@code report.html}: the findings, a chart for each sweep, the method, and then an appendix. */
record ReportPage(Results results, Optional<Results> baseline) {
  String toHtml(String conclusion, String floor) {
    Tables tables = new Tables(results);
    Results.Setting setting = results.setting();
    List<Sweep> sweeps = Sweep.allOf(results);
    Map<String, Object> page = new HashMap<>();
    page.put("problem", results.problem());
    page.put(
        "findings",
        Lists.transform(
            new Findings(results).all(),
            finding -> Map.of("solver", finding.solver(), "text", typeset(finding.text()))));
    page.put("conclusion", typeset(conclusion));
    page.put("caveats", Caveats.of(results, baseline));
    page.put("main", views(tables.main(baseline)));
    page.put("sweeps", sweeps.stream().filter(Sweep::isCold).map(ReportPage::charts).toList());
    page.put("hasSweeps", !sweeps.isEmpty());
    page.put(
        "preparedCharts",
        sweeps.stream()
            .filter(sweep -> !sweep.isCold())
            .flatMap(sweep -> charts(sweep).stream())
            .toList());
    page.put("appendix", views(tables.appendix()));
    page.put(
        "raw",
        views(
            sweeps.stream()
                .flatMap(
                    sweep -> Stream.of(new CountTables(results).of(sweep), tables.sweep(sweep)))
                .toList()));
    page.put("workloads", Lists.transform(results.headline(), ReportPage::view));
    page.put("hasWorkloads", !results.headline().isEmpty());
    page.put("isCounted", !results.counts().isEmpty());
    page.put("isTimed", !results.measurements().isEmpty());
    page.put("floor", floor.isEmpty() ? false : typeset(floor));
    page.put("command", setting.command().isEmpty() ? false : Printable.line(setting.command()));
    page.put(
        "setting",
        String.join(
            "; ",
            setting.machine(),
            setting.jdk(),
            String.join(" ", setting.flags()),
            "seed " + setting.seed(),
            setting.effort() + " effort",
            setting.date()));
    return Templates.render(ReportPage.class, "report.html", page);
  }

  private static List<String> charts(Sweep sweep) {
    return Stream.of(Measure.values())
        .filter(measure -> !sweep.solvers(measure).isEmpty())
        .map(measure -> new Chart(sweep, measure).toSvg())
        .toList();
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

  private static List<Map<String, Object>> views(List<Table> tables) {
    return tables.stream().filter(table -> !table.rows().isEmpty()).map(ReportPage::view).toList();
  }

  private static Map<String, Object> view(Table table) {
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
        "title", table.title(), "note", table.note(), "header", table.header(), "rows", rows);
  }

  private static Map<String, Object> view(Results.WorkloadInfo load) {
    StringBuilder walls = new StringBuilder();
    for (int row = 0; row < load.picture().size(); row++) {
      Matcher run = Pattern.compile("#+").matcher(load.picture().get(row));
      while (run.find()) {
        walls.append("M" + run.start() + " " + row + "H" + run.end() + "v1H" + run.start() + "z");
      }
    }
    int width = load.picture().stream().mapToInt(String::length).max().orElse(1);
    return Map.of(
        "title",
        Printable.line(load.title()),
        "description",
        load.description(),
        "walls",
        walls,
        "width",
        width,
        "height",
        load.picture().size());
  }
}
