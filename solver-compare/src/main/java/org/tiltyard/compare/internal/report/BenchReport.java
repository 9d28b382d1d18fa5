package org.tiltyard.compare.internal.report;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.io.internal.output.OutputFolder;
import org.tiltyard.io.internal.print.Printable;

/** Makes a run's report as text, HTML, Markdown, CSV and charts, from the run's results alone. */
public final class BenchReport {
  /** The names of the files and folders that {@link #writeTo} writes. */
  public static final ImmutableList<String> FILES =
      ImmutableList.of("report.html", "results.csv", "results.md", "growth.csv", "charts");

  /** A heading with the sections under it. The first section is the heading's own. */
  record Chapter(Section lead, List<Section> sections) {}

  private final Results results;
  private final String title;
  private final String byline;
  private final List<Chapter> findings = new ArrayList<>();

  /** Takes an empty title for the usual one, and an empty author for none. */
  public BenchReport(Results results, Optional<Results> baseline, String title, String author) {
    this.results = results;
    this.title =
        Printable.line(title.isBlank() ? "The " + results.problem() + " solvers compared" : title);
    byline = author.isBlank() ? "" : Printable.line("By " + author);
    add("The solvers", Method.letters(results), new Findings(results).all());
    List<Section> details = new ArrayList<>(new TournamentTables(results).all());
    baseline.ifPresent(old -> details.add(BaselineTable.of(results, old)));
    findings.add(
        new Chapter(
            new Ranking(results).section(), details.stream().filter(Section::hasTable).toList()));
    add(
        "How the cost grows",
        "",
        Sweep.coldOf(results).stream().map(sweep -> new SweepGrowth(sweep).section()).toList());
    List<String> caveats = Caveats.of(results, baseline);
    if (!caveats.isEmpty()) {
      findings.add(new Chapter(new Section("Notes", caveats, Table.NONE, List.of()), List.of()));
    }
  }

  private void add(String heading, String note, List<Section> sections) {
    if (!sections.isEmpty()) {
      findings.add(new Chapter(Section.of(heading, note, Table.NONE), sections));
    }
  }

  /** A terminal has no charts, so it gets the sweeps' counts if there are no times to show. */
  public List<String> toText() {
    Tables tables = new Tables(results);
    List<Section> sections = new ArrayList<>();
    for (Chapter chapter : findings) {
      if (!chapter.lead.paragraphs().isEmpty() || chapter.lead.hasTable()) {
        sections.add(chapter.lead);
      }
      sections.addAll(chapter.sections);
    }
    sections.addAll(tables.headline());
    if (results.measurements().isEmpty()) {
      Sweep.coldOf(results).forEach(sweep -> sections.add(tables.operations(sweep.loads())));
    }
    List<String> lines = Lists.newArrayList(byline.isEmpty() ? title : title + ". " + byline);
    sections.forEach(section -> lines.addAll(section.toText()));
    lines.add("");
    lines.add(
        (results.measurements().isEmpty() ? "" : "Intervals are 95% confidence intervals. ")
            + "The seed was "
            + results.setting().seed()
            + ".");
    return lines;
  }

  public void writeTo(OutputFolder.Update folder) throws IOException {
    List<Chapter> chapters = new ArrayList<>(findings);
    chapters.add(new Chapter(Method.of(results), List.of()));
    List<Section> appendix = new Tables(results).all();
    if (!appendix.isEmpty()) {
      chapters.add(new Chapter(Section.of("Appendix", "", Table.NONE), appendix));
    }
    List<String> markdown = Lists.newArrayList("# " + Table.escape(title), Table.escape(byline));
    markdown.remove("");
    for (Chapter chapter : chapters) {
      markdown.add(chapter.lead.toMarkdown("##"));
      for (Section section : chapter.sections) {
        markdown.add(section.toMarkdown("###"));
        for (Chart chart : section.charts()) {
          folder.write(chart.file(), chart.toSvg());
        }
      }
    }
    folder.write("results.md", String.join("\n\n", markdown) + "\n");
    folder.write("results.csv", ResultsCsv.of(results));
    folder.write("growth.csv", SweepGrowth.toCsv(results));
    folder.write("report.html", ReportPage.toHtml(title, byline, chapters));
  }
}
