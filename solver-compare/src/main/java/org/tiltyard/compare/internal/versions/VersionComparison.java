package org.tiltyard.compare.internal.versions;

import com.google.common.base.Ascii;
import com.google.common.base.Stopwatch;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import com.google.common.math.Quantiles;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.tiltyard.compare.internal.experiment.BenchPlan;
import org.tiltyard.compare.internal.experiment.Workload;
import org.tiltyard.compare.internal.results.CostProfile;
import org.tiltyard.compare.internal.timing.PairedTimer;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.io.internal.print.Printable;
import org.tiltyard.io.internal.print.TextTable;
import org.tiltyard.runner.internal.Counted;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.problem.Question;

/** The old and the new version on one workload. */
public final class VersionComparison {
  private static final int LINES_SHOWN = 3;
  private static final String PEAK = "peak bytes";

  /** These only guess how long a call takes. */
  private static final double JAVA_OPERATIONS_IN_A_MILLISECOND = 8e6;

  private static final double UNCOUNTED_CALL_MILLIS = 400;

  private final Workload workload;
  private final double threshold;
  private final boolean isJava;
  private final List<Version.Cost> costs = new ArrayList<>();
  private final List<PairedTimer.Round> rounds = new ArrayList<>();

  /**
   * Counts both, and times them until the answer is clear or the time is up.
   *
   * @param pair the old version and the new
   * @throws Fault if one answers wrongly, declines or fails
   */
  public VersionComparison(
      BenchPlan plan, Workload workload, List<Version> pair, double threshold, Duration time)
      throws Fault, IOException {
    this.workload = workload;
    this.threshold = threshold;
    isJava = pair.get(0).solver().isJava();
    Optional<Question<?, ?>> first = plan.firstQuestions(workload, 1).stream().findFirst();
    double callMillis = 0;
    if (first.isPresent()) {
      Both.map(pair, version -> version.costOf(first.get()))
          .forEach(cost -> cost.ifPresent(costs::add));
      callMillis =
          costs.size() < 2
              ? UNCOUNTED_CALL_MILLIS
              : Math.max(costs.get(0).call().operations(), costs.get(1).call().operations())
                  / JAVA_OPERATIONS_IN_A_MILLISECOND;
    }
    if (costs.size() < 2 || isJava != pair.get(1).solver().isJava()) {
      costs.clear();
    }
    PairedTimer timer =
        new PairedTimer(plan, workload, Lists.transform(pair, Version::solver), callMillis);
    Stopwatch watch = Stopwatch.createStarted();
    while (rounds.size() < MedianInterval.MIN_SAMPLES
        || (change() == Change.UNSURE
            && watch.elapsed().plus(watch.elapsed().dividedBy(rounds.size())).compareTo(time)
                < 0)) {
      rounds.add(timer.next());
    }
  }

  private MedianInterval ratio() {
    return MedianInterval.of(Lists.transform(rounds, PairedTimer.Round::ratio));
  }

  public Change change() {
    return Change.of(ratio(), threshold);
  }

  public String toJson() {
    MedianInterval ratio = ratio();
    JsonLine json =
        new JsonLine()
            .with("change", change().toString())
            .with("ratio", ratio.median())
            .with("low", ratio.low())
            .with("high", ratio.high());
    if (!costs.isEmpty()) {
      json.with(
          "operations_ratio",
          (double) costs.get(1).call().operations() / costs.get(0).call().operations());
      figures().forEach((name, both) -> json.with(name.replace(' ', '_'), both));
    }
    return json.with("workload", workload.title()).with("rounds", rounds.size()).toString();
  }

  private Map<String, List<Long>> figures() {
    List<Counted.Repeat> memory =
        costs.stream().map(cost -> cost.call().repeat().orElseThrow()).toList();
    return ImmutableMap.of(
        "operations",
        costs.stream().map(cost -> cost.call().operations()).toList(),
        "allocated bytes",
        Lists.transform(memory, Counted.Repeat::allocatedBytes),
        PEAK,
        Lists.transform(memory, Counted.Repeat::peakBytes));
  }

  public List<String> toText() {
    MedianInterval ratio = ratio();
    List<String> lines =
        Lists.newArrayList(
            String.format(
                Locale.ROOT,
                "%s: the new version takes %s times as long (%s to %s) on %s, in %d rounds",
                change(),
                Figures.threeDigits(ratio.median()),
                Figures.threeDigits(ratio.low()),
                Figures.threeDigits(ratio.high()),
                Printable.line(workload.title()),
                rounds.size()));
    TextTable table = new TextTable("<>>>");
    table.addRow("", "old", "new", "change");
    table.addRow(
        "  time", medianTime(PairedTimer.Round::first), medianTime(PairedTimer.Round::second), "");
    if (!costs.isEmpty()) {
      figures()
          .forEach(
              (name, both) ->
                  table.addRow(
                      "  " + name,
                      Figures.exact(both.get(0)),
                      Figures.exact(both.get(1)),
                      name.equals(PEAK)
                              && !CostProfile.areClearlyDifferentPeaks(
                                  both.get(0), both.get(1), isJava)
                          ? "none clear"
                          : signed(both.get(1) - both.get(0))));
    }
    lines.addAll(table.lines());
    lines.addAll(
        costs.isEmpty()
            ? List.of(
                "No counts: they need two versions in Java or two in Python, and a call that is not"
                    + " too long.")
            : changedLines());
    if (!costs.isEmpty() && !isJava) {
      lines.add("Python's operations are its lines, without the work inside built-ins.");
    }
    if (costs.stream().anyMatch(cost -> cost.call().repeat().orElseThrow().keepsState())) {
      lines.add("A version keeps state between calls, so its time is a warm one.");
    }
    if (change() == Change.UNSURE) {
      lines.add("A longer --time narrows the interval.");
    }
    return lines;
  }

  private String medianTime(Function<PairedTimer.Round, Double> side) {
    return Figures.duration(Quantiles.median().compute(rounds.stream().map(side).toList()) / 1e6);
  }

  private List<String> changedLines() {
    Map<String, Version.Line> before = costs.get(0).lines();
    Map<String, Version.Line> after = costs.get(1).lines();
    Version.Line absent = new Version.Line("", 0);
    ToLongFunction<String> rise =
        text ->
            after.getOrDefault(text, absent).operations()
                - before.getOrDefault(text, absent).operations();
    TextTable table = new TextTable("><<");
    Sets.union(after.keySet(), before.keySet()).stream()
        .filter(text -> rise.applyAsLong(text) != 0)
        .sorted(Comparator.comparingLong(text -> -Math.abs(rise.applyAsLong(text))))
        .limit(LINES_SHOWN)
        .forEach(
            text ->
                table.addRow(
                    "  " + signed(rise.applyAsLong(text)),
                    Printable.line(
                        after.containsKey(text)
                            ? after.get(text).place()
                            : "old " + before.getOrDefault(text, absent).place()),
                    Printable.line(Ascii.truncate(text, 64, "..."))));
    return table.lines().isEmpty()
        ? List.of()
        : Stream.concat(
                Stream.of("The lines whose operations changed most:"), table.lines().stream())
            .toList();
  }

  private static String signed(long difference) {
    return difference == 0
        ? "none"
        : (difference > 0 ? "+" : "-") + Figures.exact(Math.abs(difference));
  }
}
