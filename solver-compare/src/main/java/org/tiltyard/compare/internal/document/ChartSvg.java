package org.tiltyard.compare.internal.document;

import static java.util.stream.Collectors.joining;

import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.tiltyard.app.internal.Templates;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.io.internal.print.Printable;

/**
 * Draws a chart. Each line has a colour, a dash and a marker, so the lines can be told apart
 * without colour.
 */
public final class ChartSvg {
  private static final int LEFT = 62;
  private static final int RIGHT = 460;
  private static final int TOP = 46;
  private static final int BOTTOM = 280;
  private static final int LEGEND_TOP = 336;
  private static final int LEGEND_ROW = 20;

  /** Two names of this many characters fit side by side in the legend. */
  private static final int SHORT_NAME = 22;

  private static final List<String> DASHES = List.of("none", "7 4", "2 3", "none", "9 3 2 3");
  private static final List<String> MARKERS =
      List.of(
          "m-4 -4h8v8h-8z",
          "m0 -5l5 9h-10z",
          "m0 -5l5 5l-5 5l-5 -5z",
          "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0",
          "m0 5l5 -9h-10z",
          "m-5 -2h10v4h-10z");

  private final Chart chart;
  private final double minSize;
  private final double maxSize;
  private final int lowDecade;
  private final int highDecade;
  private final int legendColumns;

  private ChartSvg(Chart chart) {
    this.chart = chart;
    legendColumns =
        chart.lines().stream().allMatch(line -> line.name().length() <= SHORT_NAME) ? 2 : 1;
    minSize = Collections.min(chart.sizes());
    maxSize = Collections.max(chart.sizes());
    lowDecade = chart.decades().lowerEndpoint();
    highDecade = chart.decades().upperEndpoint();
  }

  public static String of(Chart chart) {
    return new ChartSvg(chart).render();
  }

  private String render() {
    List<Map<String, Object>> series = new ArrayList<>();
    chart.lines().forEach(line -> series.add(series(line, series.size())));
    return Templates.render(
        ChartSvg.class,
        "chart.svg",
        Map.of(
            "title",
            Printable.line(chart.title()),
            "note",
            Printable.line(chart.note()),
            "axis",
            Printable.line(chart.axis()),
            "height",
            LEGEND_TOP + LEGEND_ROW * ((series.size() + legendColumns - 1) / legendColumns),
            "xTicks",
            chart.ticks().stream()
                .map(size -> Map.of("at", x(size), "label", sizeLabel(size)))
                .toList(),
            "yTicks",
            IntStream.rangeClosed(lowDecade, highDecade)
                .mapToObj(
                    decade ->
                        Map.of(
                            "at",
                            y(Math.pow(10, decade)),
                            "label",
                            chart.isTime() ? timeLabel(decade) : power(decade)))
                .toList(),
            "series",
            series));
  }

  private Map<String, Object> series(Chart.Line line, int place) {
    int style = line.style();
    List<Map<String, Long>> points = new ArrayList<>();
    List<Map<String, Long>> intervals = new ArrayList<>();
    for (Chart.Point point : line.points()) {
      long x = x(point.size());
      points.add(Map.of("x", x, "y", y(point.value())));
      if (!Double.isNaN(point.spread())) {
        intervals.add(
            Map.of(
                "x",
                x,
                "low",
                y(point.value() / point.spread()),
                "high",
                y(point.value() * point.spread())));
      }
    }
    return Map.of(
        "name",
        Printable.line(line.name()),
        "colour",
        line.colour(),
        "dash",
        DASHES.get(style % DASHES.size()),
        "marker",
        MARKERS.get(style % MARKERS.size()),
        "points",
        points,
        "intervals",
        intervals,
        "legendX",
        LEFT + place % legendColumns * 200,
        "legendY",
        LEGEND_TOP + place / legendColumns * LEGEND_ROW);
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

  private String sizeLabel(double size) {
    return maxSize >= 1e5 && chart.isWide()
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
