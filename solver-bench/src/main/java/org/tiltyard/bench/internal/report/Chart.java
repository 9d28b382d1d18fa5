package org.tiltyard.bench.internal.report;

import com.google.common.base.Ascii;
import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.tiltyard.app.internal.Templates;
import org.tiltyard.bench.internal.results.Estimate;
import org.tiltyard.io.internal.Figures;
import org.tiltyard.io.internal.Printable;

/**
 * A sweep on log-log axes. Each solver has a colour, a dash and a marker, so none depends on
 * colour.
 */
final class Chart {
  private static final int LEFT = 62;
  private static final int RIGHT = 460;
  private static final int TOP = 46;
  private static final int BOTTOM = 280;
  private static final int LEGEND_TOP = 336;
  private static final int LEGEND_ROW = 20;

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
  private final double minSize;
  private final double maxSize;
  private final int lowDecade;
  private final int highDecade;

  Chart(Sweep sweep) {
    this.sweep = sweep;
    minSize = sweep.loads().get(0).size();
    maxSize = sweep.loads().get(sweep.loads().size() - 1).size();
    DoubleSummaryStatistics times =
        sweep.solvers().stream()
            .flatMap(solver -> sweep.times(solver).values().stream())
            .mapToDouble(time -> Math.log10(time.value()))
            .summaryStatistics();
    lowDecade = (int) Math.floor(times.getMin());
    highDecade = Math.max(lowDecade + 1, (int) Math.ceil(times.getMax()));
  }

  String toSvg() {
    List<Map<String, Object>> series = new ArrayList<>();
    sweep.solvers().forEach(solver -> series.add(series(solver, series.size())));
    return Templates.render(
        Chart.class,
        "chart.svg",
        Map.of(
            "title", Printable.line(sweep.title()),
            "note", Printable.line(sweep.loads().get(0).description()),
            "axis", Printable.line(sweep.axis()),
            "height", LEGEND_TOP + LEGEND_ROW * ((series.size() + 1) / 2),
            "xTicks",
                sweep.loads().stream()
                    .map(load -> Map.of("at", x(load.size()), "label", sizeLabel(load.size())))
                    .toList(),
            "yTicks",
                IntStream.rangeClosed(lowDecade, highDecade)
                    .mapToObj(
                        decade -> Map.of("at", y(Math.pow(10, decade)), "label", timeLabel(decade)))
                    .toList(),
            "series", series));
  }

  private Map<String, Object> series(String solver, int place) {
    int style = sweep.results().passedSolvers().indexOf(solver);
    List<Map<String, Long>> points = new ArrayList<>();
    List<Map<String, Long>> intervals = new ArrayList<>();
    for (Map.Entry<Double, Estimate> point : sweep.times(solver).entrySet()) {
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
        Ascii.truncate(Printable.line(solver), 22, "..."),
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

  private long x(double size) {
    return Math.round(
        LEFT + 12 + (RIGHT - LEFT - 24) * Math.log(size / minSize) / Math.log(maxSize / minSize));
  }

  private long y(double micros) {
    return Longs.constrainToRange(
        Math.round(
            BOTTOM - (BOTTOM - TOP) * (Math.log10(micros) - lowDecade) / (highDecade - lowDecade)),
        TOP,
        BOTTOM);
  }

  private String sizeLabel(double size) {
    long exponent = Math.round(Math.log10(size));
    return maxSize >= 1e5 && exponent < 10
        ? "10"
            + "\u2070\u00B9\u00B2\u00B3\u2074\u2075\u2076\u2077\u2078\u2079".charAt((int) exponent)
        : String.valueOf((long) size);
  }

  private static String timeLabel(int decade) {
    return Figures.duration(Math.pow(10, decade - 6))
        .replaceFirst("\\.0+ ", " ")
        .replace("us", "\u00B5s");
  }
}
