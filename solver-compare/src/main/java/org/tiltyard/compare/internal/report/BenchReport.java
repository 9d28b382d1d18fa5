package org.tiltyard.compare.internal.report;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.compare.internal.results.Estimate;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.io.internal.output.OutputFolder;

/** Makes a run's report as text, HTML, Markdown, CSV and charts, from the run's results alone. */
public final class BenchReport {
  /** The names of the files and folders that {@link #writeTo} writes. */
  public static final ImmutableList<String> FILES =
      ImmutableList.of("report.html", "results.csv", "results.md", "growth.csv", "charts");

  private final Results results;
  private final Optional<Results> baseline;
  private final List<Table> summary;
  private final String conclusion;

  public BenchReport(Results results, Optional<Results> baseline) {
    this.results = results;
    this.baseline = baseline;
    Tables tables = new Tables(results);
    // Without times, the counts along each sweep are all that there is to show.
    Stream<Table> counts =
        Sweep.coldOf(results).stream()
            .filter(sweep -> results.measurements().isEmpty())
            .map(new CountTables(results)::of);
    summary =
        Streams.concat(tables.main(baseline).stream(), tables.appendix().stream(), counts)
            .filter(table -> !table.rows().isEmpty())
            .toList();
    conclusion = new Ranking(results).conclusion();
  }

  public List<String> toText() {
    List<String> lines = Lists.newArrayList(conclusion);
    new Findings(results)
        .all()
        .forEach(finding -> lines.add(finding.solver() + " " + finding.text()));
    summary.forEach(table -> lines.addAll(table.toText()));
    String intervals =
        results.measurements().isEmpty()
            ? ""
            : "Intervals are 95% confidence intervals. " + floor() + " ";
    lines.addAll(List.of("", intervals + "The seed was " + results.setting().seed() + "."));
    Caveats.of(results, baseline).forEach(caveat -> lines.add("Note: " + caveat));
    return lines;
  }

  private String floor() {
    return results.floor().isEmpty()
        ? ""
        : "The floor, 10^4 dependent loads, took "
            + EstimateText.time(Estimate.ofRuns(results.floor()))
            + ".";
  }

  public void writeTo(OutputFolder.Update folder) throws IOException {
    folder.write("results.csv", ResultsCsv.of(results));
    folder.write(
        "results.md",
        Table.escape(conclusion)
            + "\n\n"
            + summary.stream().map(Table::toMarkdown).collect(joining("\n")));
    folder.write("growth.csv", new GrowthTable(results).toCsv());
    for (Sweep sweep : Sweep.allOf(results)) {
      for (Measure measure : Measure.values()) {
        if (!sweep.solvers(measure).isEmpty()) {
          String name =
              Ascii.toLowerCase(
                  sweep.title() + (measure == Measure.TIME ? "" : " " + measure.title));
          folder.write(
              "charts/" + name.replaceAll("[^a-z0-9]+", "-") + ".svg",
              new Chart(sweep, measure).toSvg());
        }
      }
    }
    folder.write("report.html", new ReportPage(results, baseline).toHtml(conclusion, floor()));
  }
}
