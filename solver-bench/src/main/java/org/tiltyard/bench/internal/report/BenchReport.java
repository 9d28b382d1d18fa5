package org.tiltyard.bench.internal.report;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tiltyard.app.internal.Templates;
import org.tiltyard.bench.internal.results.Estimate;
import org.tiltyard.bench.internal.results.Results;
import org.tiltyard.bench.internal.results.ResultsFile;
import org.tiltyard.io.internal.Printable;
import org.tiltyard.io.internal.WholeFiles;

/** Every form of a run's report, from its results alone. */
public final class BenchReport {
  private final Results results;
  private final Tables tables;
  private final List<Table> summary;
  private final String conclusion;
  private final List<String> caveats;

  public BenchReport(Results results, Optional<Results> baseline) {
    this.results = results;
    tables = new Tables(results);
    summary = tables.summary(baseline);
    conclusion = new Ranking(results).conclusion();
    caveats = Caveats.of(results, baseline);
  }

  public List<String> toText() {
    List<String> lines = Lists.newArrayList(conclusion);
    summary.forEach(table -> lines.addAll(table.toText()));
    lines.addAll(
        List.of(
            "",
            "Intervals are 95% confidence intervals. "
                + floor()
                + " The seed was "
                + results.setting().seed()
                + "."));
    caveats.forEach(caveat -> lines.add("Note: " + caveat));
    return lines;
  }

  private String floor() {
    return results.floor().isEmpty()
        ? ""
        : "The floor, 10^4 dependent loads, took "
            + EstimateText.time(Estimate.ofRuns(results.floor()))
            + ".";
  }

  /** Writes the results first, since all else can be made from them again. */
  public void writeTo(Path folder) throws IOException {
    WholeFiles.write(folder.resolve("results.json"), ResultsFile.toJson(results));
    WholeFiles.write(folder.resolve("results.csv"), ResultsCsv.of(results));
    WholeFiles.write(
        folder.resolve("results.md"),
        Table.escape(conclusion)
            + "\n\n"
            + summary.stream().map(Table::toMarkdown).collect(joining("\n")));
    List<Map<String, Object>> charts = new ArrayList<>();
    for (Sweep sweep : Sweep.allOf(results)) {
      String svg = new Chart(sweep).toSvg();
      WholeFiles.write(
          folder.resolve("charts").resolve(sweep.title().replaceAll("[^a-z0-9]+", "-") + ".svg"),
          svg);
      charts.add(
          Map.of(
              "svg",
              svg,
              "tables",
              List.of(view(tables.sweep(sweep)), view(tables.growth(List.of(sweep))))));
    }
    WholeFiles.write(folder.resolve("report.html"), toHtml(charts));
  }

  private String toHtml(List<Map<String, Object>> charts) {
    Results.Setting setting = results.setting();
    return Templates.render(
        BenchReport.class,
        "report.html",
        Map.of(
            "problem", results.problem(),
            "conclusion", typeset(conclusion),
            "caveats", caveats,
            "summary", Lists.transform(summary, BenchReport::view),
            "charts", charts,
            "workloads", Lists.transform(results.headline(), BenchReport::view),
            "floor", typeset(floor()),
            "setting",
                String.join(
                    "; ",
                    setting.machine(),
                    setting.jdk(),
                    String.join(" ", setting.flags()),
                    "seed " + setting.seed(),
                    setting.effort() + " effort",
                    setting.date())));
  }

  /** Uses the signs that a terminal may lack, where they follow a figure. */
  private static String typeset(String text) {
    return text.replaceAll("\\+-(?=\\d)", "\u00B1")
        .replaceAll("(?<=\\d) us\\b", " \u00B5s")
        .replaceAll("(?<=\\d)x(?= |\\)|$)", "\u00D7");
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
                    Lists.transform(row.subList(1, row.size()), BenchReport::typeset)));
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
        "title", Printable.line(load.title()),
        "description", load.description(),
        "walls", walls,
        "width", width,
        "height", load.picture().size());
  }
}
