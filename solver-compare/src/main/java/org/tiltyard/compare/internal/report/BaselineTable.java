package org.tiltyard.compare.internal.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tiltyard.compare.internal.document.Section;
import org.tiltyard.compare.internal.document.Table;
import org.tiltyard.compare.internal.results.CostProfile;
import org.tiltyard.compare.internal.results.Estimate;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.io.internal.print.Figures;

/** What changed since an earlier run: counts exactly, and times only beyond the machine's drift. */
final class BaselineTable {
  /** The floor is timed only once in a run, so it may miss this much of the drift. */
  private static final double UNSEEN_DRIFT = 1.15;

  private record Times(Results.Measurement of, Estimate before, Estimate now) {}

  private BaselineTable() {}

  static Section of(Results results, Results old) {
    List<List<String>> rows = new ArrayList<>();
    Set<String> titles =
        (results.headline().isEmpty() ? results.workloads() : results.headline())
            .stream().map(Results.WorkloadInfo::title).collect(Collectors.toSet());
    for (Results.Count count : results.counts()) {
      for (Measure measure :
          titles.contains(count.workload()) ? Measure.COUNTED : List.<Measure>of()) {
        Optional<Estimate> before = measure.of(old, count.workload(), count.solver());
        Optional<Estimate> now = measure.of(results, count.workload(), count.solver());
        if (before.isPresent() && now.isPresent()) {
          boolean isJava =
              Measure.ofCounts(results.entrant(count.solver())) == Measure.INSTRUCTIONS;
          rows.add(
              exactRow(
                  count,
                  isJava,
                  measure,
                  Math.round(before.get().value()),
                  Math.round(now.get().value())));
        }
      }
    }
    List<Times> times = new ArrayList<>();
    for (Results.Measurement now : results.measurements()) {
      old.time(now.workload(), now.solver(), now.mode())
          .filter(before -> now.time().isPresent() && titles.contains(now.workload()))
          .ifPresent(before -> times.add(new Times(now, before, now.time().orElseThrow())));
    }
    boolean areAlike =
        !Caveats.wasBusy(results)
            && !Caveats.wasBusy(old)
            && results.setting().profilers().equals(old.setting().profilers());
    List<List<Double>> floors =
        Stream.concat(results.floor().stream(), old.floor().stream()).toList();
    double drift = UNSEEN_DRIFT * Caveats.slowestOverFastest(floors);
    for (Times each : times) {
      rows.add(
          List.of(
              each.of.workload() + ", " + each.of.mode(),
              each.of.solver(),
              Measure.TIME.text(each.before),
              Measure.TIME.text(each.now),
              areAlike ? change(each, drift, times.size()) : "not comparable"));
    }
    String rule =
        areAlike
            ? " A time is called changed only beyond its interval and a drift of "
                + Figures.threeDigits(drift)
                + "x between the runs. compare finds smaller changes."
            : " One run was on a busy machine or under a profiler, so the times cannot be"
                + " compared.";
    return Section.of(
        "Change from the baseline",
        "The baseline ran on "
            + old.setting().date()
            + "."
            + (times.isEmpty() ? "" : rule)
            + (rows.isEmpty() ? " It has no figure of the same solver and workload." : ""),
        new Table(List.of("workload", "solver", "before", "now", "change"), rows));
  }

  private static List<String> exactRow(
      Results.Count count, boolean isJava, Measure measure, long before, long now) {
    long noise = measure.isBytes() ? CostProfile.LEAST_BYTES : 0;
    String change;
    if (Math.abs(now - before) <= noise) {
      change = "same";
    } else if (measure == Measure.MEMORY
        && !CostProfile.areClearlyDifferentPeaks(before, now, isJava)) {
      change = "no clear change";
    } else {
      change =
          (now > before ? "more" : "less")
              + (before == 0 ? "" : ", " + Figures.threeDigits((double) now / before) + "x");
    }
    return List.of(
        count.workload() + ", " + measure.column.replace('_', ' '),
        count.solver(),
        Figures.exact(before),
        Figures.exact(now),
        change);
  }

  private static String change(Times times, double drift, int rows) {
    Estimate ratio = times.now.dividedBy(times.before);
    double spread =
        Double.isNaN(ratio.spread()) ? Estimate.PLAIN_DIFFERENCE : ratio.spreadAmong(rows);
    if (Math.abs(ratio.logMean()) <= Math.log(spread * drift)) {
      return "no clear change";
    }
    return (ratio.value() > 1 ? "slower, " : "faster, ")
        + Figures.threeDigits(Math.exp(Math.abs(ratio.logMean())))
        + "x";
  }
}
