package org.tiltyard.compare.internal.report;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.compare.internal.document.Chart;
import org.tiltyard.compare.internal.document.ChartSvg;
import org.tiltyard.compare.internal.document.HtmlPage;
import org.tiltyard.compare.internal.document.Latex;
import org.tiltyard.compare.internal.document.Markdown;
import org.tiltyard.compare.internal.document.PlainText;
import org.tiltyard.compare.internal.document.Section;
import org.tiltyard.compare.internal.document.Table;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.io.internal.output.OutputFolder;

/**
 * Makes a run's report as text, HTML, LaTeX, Markdown, CSV and charts, from the run's results
 * alone.
 */
public final class BenchReport {
  /** The names of the files and folders that {@link #writeTo} writes. */
  public static final ImmutableList<String> FILES =
      ImmutableList.of(
          "report.html",
          "report.tex",
          "measurements.csv",
          "results.csv",
          "results.md",
          "growth.csv",
          "charts");

  private final Results results;
  private final String title;
  private final String byline;
  private final List<Section> findings = new ArrayList<>();

  /** An empty title or author stands for the one that the run was given, if any. */
  public BenchReport(Results results, Optional<Results> baseline, String title, String author) {
    this.results = results;
    this.title =
        firstGiven(title, results.setting().title())
            .orElse("The " + results.problem() + " solvers compared");
    byline = firstGiven(author, results.setting().author()).map(name -> "By " + name).orElse("");
    add(findings, "The solvers", new Findings(results).all());
    List<Section> details = new ArrayList<>(new Tables(results).tournament());
    baseline.ifPresent(old -> details.add(BaselineTable.of(results, old)));
    findings.add(
        new Ranking(results)
            .section()
            .withParts(details.stream().filter(Section::hasTable).toList()));
    add(
        findings,
        "How the cost grows",
        Sweep.allOf(results).stream().map(sweep -> new SweepGrowth(sweep).section()).toList());
    List<String> caveats = Caveats.of(results, baseline);
    if (!caveats.isEmpty()) {
      findings.add(new Section("Notes", caveats, Table.NONE));
    }
  }

  private static Optional<String> firstGiven(String... texts) {
    return Stream.of(texts).filter(text -> !text.isBlank()).findFirst();
  }

  private static void add(List<Section> chapters, String heading, List<Section> parts) {
    if (!parts.isEmpty()) {
      chapters.add(Section.of(heading, "", Table.NONE).withParts(parts));
    }
  }

  /** A terminal has no charts, so it gets the sweeps' counts if there are no times to show. */
  public List<String> toText() {
    Tables tables = new Tables(results);
    List<Section> sections = Lists.newArrayList(Section.of(title, byline, Table.NONE));
    sections.addAll(findings);
    sections.addAll(tables.headline());
    if (results.measurements().isEmpty()) {
      Sweep.allOf(results).stream()
          .filter(sweep -> !sweep.isOfFiles())
          .map(sweep -> tables.of(Measure.INSTRUCTIONS, sweep.loads()))
          .filter(Section::hasTable)
          .forEach(sections::add);
    }
    List<String> lines = new ArrayList<>(PlainText.of(sections));
    lines.add("");
    lines.add(
        (results.hasIntervals() ? "Intervals are 95% confidence intervals. " : "")
            + "The seed was "
            + results.setting().seed()
            + ".");
    return lines;
  }

  public void writeTo(OutputFolder.Update folder) throws IOException {
    List<Section> chapters = new ArrayList<>(findings);
    chapters.add(Method.of(results));
    add(chapters, "Appendix", new Tables(results).all());
    Section document = Section.of(title, byline, Table.NONE).withParts(chapters);
    for (Chart chart : document.inOrder().flatMap(section -> section.charts().stream()).toList()) {
      folder.write(Markdown.fileOf(chart), ChartSvg.of(chart));
    }
    folder.write("results.md", Markdown.of(document));
    folder.write("results.csv", ResultsCsv.of(results));
    folder.write("measurements.csv", MeasurementsCsv.of(results));
    folder.write("report.tex", Latex.of(document));
    folder.write("growth.csv", SweepGrowth.toCsv(results));
    folder.write("report.html", HtmlPage.of(List.of(document)));
  }
}
