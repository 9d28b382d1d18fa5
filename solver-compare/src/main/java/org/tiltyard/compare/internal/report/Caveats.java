package org.tiltyard.compare.internal.report;

import com.google.common.math.Quantiles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.tiltyard.compare.internal.results.Estimate;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.io.internal.print.Figures;

/** What a reader should know before trusting the figures, each with its remedy. */
final class Caveats {
  private static final double NOISY_RATIO = 1.2;

  /**
   * A timed JVM with less than this share of a processor shows that the machine was busy. On a
   * quiet machine it has a whole processor, and more while the JIT compiles.
   */
  private static final double BUSY_SHARE = 0.85;

  private Caveats() {}

  static boolean wasBusy(Results results) {
    return results.setting().processorShare() > 0
        && results.setting().processorShare() < BUSY_SHARE;
  }

  static List<String> of(Results results, Optional<Results> baseline) {
    List<String> caveats = new ArrayList<>();
    results.unread().forEach(why -> caveats.add("A file was left out: " + why));
    if (!results.complete()) {
      caveats.add("The run was interrupted, so figures are missing. Run it again for all of them.");
    }
    if (results.floor().size() == 1) {
      caveats.add(
          "A time from one process has no interval. A whole run without --quick has three JVMs, and"
              + " compare finds small differences.");
    }
    if (!results.measurements().isEmpty() && !results.setting().profilers().isEmpty()) {
      caveats.add(
          "The times were taken under a profiler ("
              + String.join(", ", results.setting().profilers())
              + "), so they are longer. Leave out --prof for times to compare.");
    }
    if (results.formatVersion() == 1) {
      caveats.add(
          "An earlier release stored these results, without each line's counts, so"
              + " they have no formulas, and a solver that keeps state is not known as such."
              + " Measure again for those.");
    }
    double share = results.setting().processorShare();
    if (wasBusy(results)) {
      caveats.add(
          "The machine was busy: the timed JVMs had only "
              + Figures.count(100 * share)
              + "% of a processor, so the times are too long. Close other programs, and run it"
              + " again.");
    }
    double[] spreads =
        results.measurements().stream()
            .filter(
                each ->
                    !each.runs().isEmpty()
                        && results.headline().stream()
                            .anyMatch(load -> load.title().equals(each.workload())))
            .mapToDouble(each -> slowestOverFastest(each.runs()))
            .toArray();
    if (spreads.length > 0
        && (Quantiles.median().compute(spreads) > NOISY_RATIO
            || slowestOverFastest(results.floor()) > NOISY_RATIO)) {
      caveats.add(
          "The machine was noisy: the same work often took over 20% longer at one moment than at"
              + " another. Close other programs, plug a laptop in, and run it again.");
    }
    results.counts().stream()
        .filter(count -> count.isTaken() && !count.note().isEmpty())
        .map(count -> count.solver() + " " + count.note() + ".")
        .distinct()
        .forEach(caveats::add);
    if (results.counts().stream().anyMatch(count -> count.repeat() != null)
        && results.counts().stream().anyMatch(count -> count.isTaken() && count.repeat() == null)) {
      caveats.add("Measuring memory is slow, so the costliest calls have no figure for it.");
    }
    results.solvers().stream()
        .filter(solver -> solver.passed() && solver.language().equals("plain"))
        .forEach(
            solver ->
                caveats.add(
                    solver.name()
                        + " is a plain program: it is not counted, and its time includes reading"
                        + " and writing."));
    baseline
        .map(Results::setting)
        .filter(
            old ->
                !old.machine().equals(results.setting().machine())
                    || !old.jdk().equals(results.setting().jdk())
                    || old.seed() != results.setting().seed())
        .ifPresent(
            old ->
                caveats.add(
                    "The baseline had another machine, JDK or seed, so a change may not be the"
                        + " solver's. Measure both alike."));
    return caveats;
  }

  /**
   * Returns the slowest time divided by the fastest. It compares the JVMs, or the iterations if
   * there was only one JVM.
   */
  static double slowestOverFastest(List<List<Double>> runs) {
    List<Double> times =
        runs.size() == 1
            ? runs.get(0)
            : runs.stream().map(run -> Estimate.of(run).value()).toList();
    return times.isEmpty() ? 1 : Collections.max(times) / Collections.min(times);
  }
}
