package org.tiltyard.compare.internal.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.compare.internal.results.Estimate;
import org.tiltyard.compare.internal.results.Results;

/** What became faster or slower since an earlier run. */
final class BaselineTable {
  private BaselineTable() {}

  static Section of(Results results, Results old) {
    List<List<String>> rows = new ArrayList<>();
    for (Results.WorkloadInfo load : results.headline()) {
      for (Results.Measurement now : results.measurements()) {
        Optional<Estimate> before =
            now.workload().equals(load.title())
                ? old.time(load.title(), now.solver(), now.mode())
                : Optional.empty();
        if (before.isPresent() && now.time().isPresent()) {
          Estimate after = now.time().get();
          Estimate ratio = after.dividedBy(before.get());
          String change =
              !ratio.differsFromOne()
                  ? "tie"
                  : ratio.value() > 1
                      ? "slower, " + EstimateText.ratio(ratio)
                      : "faster, " + EstimateText.ratio(before.get().dividedBy(after));
          rows.add(
              Table.row(
                  load.title() + ", " + now.mode(),
                  Stream.of(
                      now.solver(),
                      EstimateText.time(before.get()),
                      EstimateText.time(after),
                      change)));
        }
      }
    }
    return Section.of(
        "Change from the baseline",
        "The baseline ran on " + old.setting().date() + ".",
        new Table(List.of("workload", "solver", "before", "now", "change"), rows));
  }
}
