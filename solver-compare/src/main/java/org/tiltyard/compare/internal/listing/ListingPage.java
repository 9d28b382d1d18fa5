package org.tiltyard.compare.internal.listing;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.tiltyard.app.internal.Templates;
import org.tiltyard.io.internal.print.Printable;

/** Some {@link Listing}s as one page that needs no network. */
public final class ListingPage {
  private ListingPage() {}

  public static String of(List<Listing> listings) {
    return Templates.render(
        ListingPage.class,
        "listing.html",
        Map.of(
            "title",
            listings.stream()
                .map(listing -> Printable.line(listing.profile().solver()))
                .distinct()
                .collect(joining(", ")),
            "solvers",
            listings.stream().map(ListingPage::solver).toList()));
  }

  private static Map<String, Object> solver(Listing listing) {
    Summary summary = new Summary(listing);
    return Map.of(
        "headline", Printable.line(summary.headline()),
        "terms", table(summary.termTable()),
        "formulaNotes", Printable.line(String.join(" ", summary.formulaNotes())),
        "call", Printable.line(summary.call()),
        "memory", table(summary.memoryTable()),
        "memoryNotes", Printable.line(String.join(" ", summary.memoryNotes())),
        "charts", MemoryChart.allOf(listing.profile().memory()),
        "hasGrowth", summary.hasGrowth(),
        "files",
            Lists.transform(
                AnnotatedFile.allOf(listing),
                file ->
                    Map.of(
                        "name",
                        file.name(),
                        "rows",
                        Lists.transform(file.rows(), ListingPage::row))));
  }

  /** Returns one table, or none if there are no rows. */
  private static List<Map<String, Object>> table(List<List<String>> rows) {
    List<List<String>> printable =
        Lists.transform(rows, row -> Lists.transform(row, Printable::line));
    return rows.isEmpty()
        ? List.of()
        : List.of(
            Map.of(
                "heads",
                printable.get(0),
                "rows",
                Lists.transform(printable.subList(1, rows.size()), row -> Map.of("cells", row))));
  }

  private static Map<String, Object> row(AnnotatedFile.Row row) {
    return Map.of(
        "executions", row.executions(),
        "operations", row.operations(),
        "share", row.share() < 0.005 ? "" : Math.round(100 * row.share()) + "%",
        // The root keeps a line with a tenth of the work visibly warm.
        "heat", String.format(Locale.ROOT, "%.2f", 0.8 * Math.sqrt(row.share())),
        "growth", row.growth(),
        "number", row.number(),
        "code", row.code());
  }
}
