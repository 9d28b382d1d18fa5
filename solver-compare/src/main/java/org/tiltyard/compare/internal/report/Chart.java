package org.tiltyard.compare.internal.report;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.app.internal.Templates;
import org.tiltyard.compare.internal.results.Estimate;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.io.internal.print.Printable;

/**
 * A sweep on log-log axes. Each solver has a colour, a dash and a marker, so the lines can be told
 * apart without colour.
 */
final class Chart {
  private static final int LEFT = 62;
  private static final int RIGHT = 460;
  private static final int TOP = 46;
  private static final int BOTTOM = 280;
  private static final int LEGEND_TOP = 336;
  private static final int LEGEND_ROW = 20;

  /** No line comes nearer to the frame than this share of a power of ten. */
  private static final double MARGIN = 0.05;

  /** Okabe and Ito's palette, which colour-blind readers can tell apart. */
  private static final List<String> COLOURS =
      List.of("#D55E00", "#0072B2", "#CC79A7", "#009E73", "#000000", "#E69F00", "#56B4E9");

  private static final List<String> DASHES = List.of("none", "7 4", "2 3", "none", "9 3 2 3");
  private static final List<String> MARKERS =
      List.of(
          "m-4 -4h8v8h-8z",
          "m0 -5l5 9h-10z",
          "m0 -5l5 5l-5 5l-5 -5z",
          "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0",
          "m0 5l5 -9h-10z",
          "m-5 -2h10v4h-10z");

  private final Sweep sweep;
  private final Measure measure;
  private final double minSize;
  private final double maxSize;
  private final int lowDecade;
  private final int highDecade;

  Chart(Sweep sweep, Measure measure) {
    this.sweep = sweep;
    this.measure = measure;
    minSize = sweep.loads().get(0).size();
    maxSize = sweep.loads().get(sweep.loads().size() - 1).size();
    DoubleSummaryStatistics times =
        sweep.solvers(measure).stream()
            .flatMap(solver -> sweep.values(solver, measure).values().stream())
            .mapToDouble(time -> Math.log10(time.value()))
            .summaryStatistics();
    lowDecade = (int) Math.floor(times.getMin() - MARGIN);
    highDecade = (int) Math.ceil(times.getMax() + MARGIN);
  }

  String title() {
    return Printable.line(
        measure.title
            + " by "
            + sweep.axis()
            + ": "
            + sweep.shape()
            + (sweep.isCold() ? "" : ", prepared"));
  }

  /** Returns its path within the report's folder. */
  String file() {
    String name =
        String.join(" ", sweep.axis(), sweep.shape(), sweep.mode())
            + (measure == Measure.TIME ? "" : " " + measure.title);
    return "charts/" + Ascii.toLowerCase(name).replaceAll("[^a-z0-9]+", "-") + ".svg";
  }

  String toSvg() {
    List<Map<String, Object>> series = new ArrayList<>();
    sweep.solvers(measure).forEach(solver -> series.add(series(solver, series.size())));
    return Templates.render(
        Chart.class,
        "chart.svg",
        Map.of(
            "title",
            title(),
            "note",
            Printable.line(sweep.loads().get(0).description()),
            "axis",
            Printable.line(sweep.axis() + ", " + sweep.letter()),
            "height",
            LEGEND_TOP + LEGEND_ROW * ((series.size() + 1) / 2),
            "xTicks",
            ticks().map(size -> Map.of("at", x(size), "label", sizeLabel(size))).toList(),
            "yTicks",
            IntStream.rangeClosed(lowDecade, highDecade)
                .mapToObj(
                    decade ->
                        Map.of(
                            "at",
                            y(Math.pow(10, decade)),
                            "label",
                            measure == Measure.TIME ? timeLabel(decade) : power(decade)))
                .toList(),
            "series",
            series));
  }

  private Map<String, Object> series(String solver, int place) {
    int style = sweep.results().passedSolvers().indexOf(solver);
    List<Map<String, Long>> points = new ArrayList<>();
    List<Map<String, Long>> intervals = new ArrayList<>();
    for (Map.Entry<Double, Estimate> point : sweep.values(solver, measure).entrySet()) {
      long x = x(point.getKey());
      double time = point.getValue().value();
      double spread = point.getValue().spread();
      points.add(Map.of("x", x, "y", y(time)));
      if (!Double.isNaN(spread)) {
        intervals.add(Map.of("x", x, "low", y(time / spread), "high", y(time * spread)));
      }
    }
    return Map.of(
        "name",
        Ascii.truncate(Printable.line(solver), 18, "...")
            + (measure == Measure.TIME ? markOf(solver) : ""),
        "colour",
        COLOURS.get(style % COLOURS.size()),
        "dash",
        DASHES.get(style % DASHES.size()),
        "marker",
        MARKERS.get(style % MARKERS.size()),
        "points",
        points,
        "intervals",
        intervals,
        "legendX",
        LEFT + place % 2 * 200,
        "legendY",
        LEGEND_TOP + place / 2 * LEGEND_ROW);
  }

  private String markOf(String solver) {
    if (sweep.isCold() && sweep.results().keepsState(solver)) {
      return " (warm)";
    }
    return sweep.results().entrant(solver).isTimedByJmh() ? "" : " (not JMH)";
  }

  private long x(double size) {
    return Math.round(
        LEFT + 12 + (RIGHT - LEFT - 24) * Math.log(size / minSize) / Math.log(maxSize / minSize));
  }

  private long y(double value) {
    return Longs.constrainToRange(
        Math.round(
            BOTTOM - (BOTTOM - TOP) * (Math.log10(value) - lowDecade) / (highDecade - lowDecade)),
        TOP,
        BOTTOM);
  }

  /** A wide sweep has ticks at the powers of ten, and a narrow sweep at its own sizes. */
  private Stream<Double> ticks() {
    return maxSize < 100 * minSize
        ? sweep.loads().stream().map(Results.WorkloadInfo::size)
        : IntStream.rangeClosed((int) Math.ceil(Math.log10(minSize)), (int) Math.log10(maxSize))
            .mapToObj(decade -> Math.pow(10, decade));
  }

  private String sizeLabel(double size) {
    return maxSize >= 1e5 && maxSize >= 100 * minSize
        ? power((int) Math.round(Math.log10(size)))
        : Figures.count(size);
  }

  private static String power(int exponent) {
    return "10"
        + String.valueOf(exponent)
            .chars()
            .mapToObj(
                digit ->
                    digit == '-'
                        ? "\u207B"
                        : ""
                            + "\u2070\u00B9\u00B2\u00B3\u2074\u2075\u2076\u2077\u2078\u2079"
                                .charAt(digit - '0'))
            .collect(joining());
  }

  private static String timeLabel(int decade) {
    return Figures.duration(Math.pow(10, decade - 6))
        .replaceFirst("\\.0+ ", " ")
        .replace("us", "\u00B5s");
  }
}
