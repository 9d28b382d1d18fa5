package org.tiltyard.bench.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.io.internal.Figures;
import org.tiltyard.io.internal.TextTable;

/** The times of the tilt solvers, side by side. */
final class Comparison {
  private final Timing floor;
  private final List<Entry> entries;

  Comparison(Timing floor, List<Entry> entries) {
    this.floor = floor;
    this.entries = List.copyOf(entries);
  }

  boolean anyFailed() {
    return entries.stream().anyMatch(Entry.Failed.class::isInstance);
  }

  /** Returns a table for each workload. Ratios are to the baseline solver, and to the floor. */
  List<String> toText(String baseline) {
    List<String> lines = new ArrayList<>();
    for (Workload workload : entries.stream().map(Entry::workload).distinct().toList()) {
      List<Entry> rows = entries.stream().filter(entry -> entry.workload() == workload).toList();
      lines.add(workload.title() + " (" + workload.rhythm().summary() + ")");
      lines.addAll(table(rows, baseline));
      lines.add("");
    }
    lines.add("floor: 10^4 dependent loads take " + withError(floor));
    lines.add("+-: the 99.9% confidence interval. *: timed in single calls.");
    return lines;
  }

  private List<String> table(List<Entry> rows, String baseline) {
    Optional<Entry.Timed> base =
        rows.stream()
            .flatMap(row -> row instanceof Entry.Timed timed ? Stream.of(timed) : Stream.empty())
            .min(
                Comparator.comparing((Entry.Timed row) -> !row.solver().equals(baseline))
                    .thenComparing(row -> row.cold().micros()));
    String ratioHeading = "/ " + base.map(Entry::solver).orElse(baseline);
    TextTable table = new TextTable("<>>>>>>");
    table.addRow("solver", "cold", ratioHeading, "/ floor", "bytes", "prepared", "/ floor");
    for (Entry row : rows) {
      if (row instanceof Entry.Timed timed) {
        table.addRow(
            row.solver(),
            withError(timed.cold()),
            ratio(timed.cold(), base.orElseThrow().cold()),
            ratio(timed.cold(), floor),
            Figures.count(timed.cold().bytes()),
            timed.prepared().map(Comparison::withError).orElse(""),
            timed.prepared().map(prepared -> ratio(prepared, floor)).orElse(""));
      } else if (row instanceof Entry.Failed failed) {
        table.addRemark(row.solver(), failed.reason());
      } else if (row instanceof Entry.Skipped skipped) {
        table.addRemark(row.solver(), "skipped: " + skipped.reason());
      }
    }
    return table.lines().stream().map(line -> "  " + line).toList();
  }

  private static String ratio(Timing timing, Timing base) {
    return Figures.threeDigits(timing.micros() / base.micros());
  }

  private static String withError(Timing timing) {
    String error =
        Double.isNaN(timing.error())
            ? ""
            : " +-" + Figures.count(100 * timing.error() / timing.micros()) + "%";
    return Figures.duration(timing.micros() / 1e6) + error + (timing.singleShot() ? "*" : "");
  }
}
