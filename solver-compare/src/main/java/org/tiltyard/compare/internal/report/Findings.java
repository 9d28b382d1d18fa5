package org.tiltyard.compare.internal.report;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.compare.internal.results.Estimate;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.io.internal.print.Printable;

/** What the run found about the user's own solvers, in sentences. */
record Findings(Results results) {
  /** A solver, and what is to be said of it. */
  record Finding(String solver, String text) {}

  List<Finding> all() {
    return results.solvers().stream()
        .filter(Results.Entrant::own)
        .map(solver -> new Finding(Printable.line(solver.name()), Printable.line(about(solver))))
        .toList();
  }

  private String about(Results.Entrant solver) {
    if (!solver.passed()) {
      return "is not right (" + solver.verdict() + "), and was not measured: " + solver.detail();
    }
    // Only the test groups for correctness were judged, so `tiltyard check` may still find the
    // solver too slow.
    List<String> sentences =
        Lists.newArrayList(
            results.problem().equals(ProblemKind.CHASE.name())
                ? "makes legal moves."
                : "gives right answers.");
    String name = solver.name();
    List<String> classes = new ArrayList<>();
    for (Sweep sweep : Sweep.coldOf(results)) {
      sweep
          .bestGrowth(name)
          .ifPresent(
              growth ->
                  classes.add(
                      growth.growthClass().map(String::valueOf).orElse("undecided")
                          + " in the "
                          + where(sweep)));
    }
    if (!classes.isEmpty()) {
      sentences.add("Its growth is " + String.join(", ", classes) + ".");
    }
    sentences.addAll(crossovers(name));
    timeAndMemory(name).ifPresent(sentences::add);
    results.headline().stream()
        .flatMap(load -> results.count(load.title(), name).stream())
        .filter(count -> count.expanded() > 0 || count.costRatio() > 1)
        .limit(1)
        .forEach(
            count ->
                sentences.add(
                    "On "
                        + count.workload()
                        + (count.expanded() > 0
                            ? " it expands " + Figures.count(count.expanded()) + " states, and"
                            : "")
                        + " its routes cost "
                        + Figures.threeDigits(count.costRatio())
                        + " times the least."));
    List<String> declined =
        results.headline().stream()
            .map(Results.WorkloadInfo::title)
            .filter(load -> results.declines(load, name))
            .toList();
    if (!declined.isEmpty()
        || results.workloads().stream().allMatch(load -> results.declines(load.title(), name))) {
      sentences.add(
          declined.isEmpty()
              ? "It declines these rules."
              : "It declines the rules of: " + String.join("; ", declined) + ".");
    }
    return String.join(" ", sentences);
  }

  private String where(Sweep sweep) {
    boolean hasOneShape = Sweep.coldOf(results).stream().map(Sweep::shape).distinct().count() == 1;
    return sweep.axis() + (hasOneShape ? "" : " (" + sweep.shape() + ")");
  }

  /**
   * Returns a sentence for each sweep on which the solver overtakes a rival. The rivals are the
   * user's other solvers, or the built-in solvers if only one of the user's solvers passed.
   */
  private List<String> crossovers(String solver) {
    boolean isAlone =
        results.solvers().stream().filter(each -> each.own() && each.passed()).count() == 1;
    List<String> sentences = new ArrayList<>();
    for (Sweep sweep : Sweep.coldOf(results)) {
      for (Results.Entrant rival : results.solvers()) {
        for (Measure measure : Measure.values()) {
          if ((rival.own() || isAlone) && !rival.name().equals(solver)) {
            crossover(sweep.values(solver, measure), sweep.values(rival.name(), measure))
                .ifPresent(
                    sizes ->
                        sentences.add(
                            "In "
                                + Ascii.toLowerCase(measure.title).replace("python", "Python")
                                + " it overtakes "
                                + rival.name()
                                + " along the "
                                + where(sweep)
                                + ", between "
                                + sizes
                                + "."));
          }
        }
      }
    }
    return sentences;
  }

  /**
   * Returns the two sizes between which the solver overtakes its rival: the last size at which it
   * is clearly behind, and the next at which it is clearly ahead. Returns none unless it is clearly
   * ahead at the largest size.
   */
  private static Optional<String> crossover(
      NavigableMap<Double, Estimate> own, NavigableMap<Double, Estimate> rival) {
    List<Double> sizes = List.copyOf(Sets.intersection(own.keySet(), rival.keySet()));
    int[] order =
        sizes.stream()
            .mapToInt(
                size ->
                    significantSign(
                        requireNonNull(own.get(size)).dividedBy(requireNonNull(rival.get(size)))))
            .toArray();
    int lastBehind = Ints.lastIndexOf(order, 1);
    return lastBehind < 0 || order[order.length - 1] != -1
        ? Optional.empty()
        : Optional.of(
            Figures.count(sizes.get(lastBehind))
                + " and "
                + Figures.count(
                    sizes.get(
                        IntStream.range(lastBehind, order.length)
                            .filter(at -> order[at] == -1)
                            .findFirst()
                            .orElseThrow())));
  }

  private static int significantSign(Estimate ratio) {
    return Double.isNaN(ratio.variance()) || ratio.differsFromOne()
        ? (int) Math.signum(ratio.logMean())
        : 0;
  }

  private Optional<String> timeAndMemory(String solver) {
    for (Results.WorkloadInfo load : results.headline()) {
      Optional<Results.Measurement> own =
          results.find(load.title(), solver, "cold").filter(found -> found.time().isPresent());
      if (own.isPresent()) {
        String others =
            results.solvers().stream()
                .filter(other -> !other.own())
                .flatMap(
                    other ->
                        results
                            .find(load.title(), other.name(), "cold")
                            .filter(found -> found.time().isPresent())
                            .stream())
                .min(Comparator.comparingDouble(found -> found.time().orElseThrow().value()))
                .map(
                    best ->
                        ", where the fastest built-in one, "
                            + best.solver()
                            + ", takes "
                            + cost(best))
                .orElse("");
        return Optional.of(
            "On %s (%s) a call takes %s%s."
                .formatted(load.title(), load.description(), cost(own.get()), others));
      }
    }
    return Optional.empty();
  }

  private String cost(Results.Measurement measurement) {
    return Figures.duration(measurement.time().orElseThrow().value() / 1e6)
        + (results.entrant(measurement.solver()).isTimedByJmh()
            ? " and allocates " + Figures.count(measurement.bytes()) + " bytes"
            : " (not by JMH)");
  }
}
