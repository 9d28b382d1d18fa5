package org.tiltyard.compare.internal.document;

import com.google.common.collect.Lists;
import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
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

  private record Tick(long at, String label) {}

  /** A point, whose interval reaches from low to high if it has one. */
  private record Dot(long x, long y, boolean hasInterval, long low, long high) {}

  private record Curve(
      String name, String colour, String dash, String marker, List<Dot> dots, int keyX, int keyY) {}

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
    List<Curve> curves = new ArrayList<>();
    chart.lines().forEach(line -> curves.add(curve(line, curves.size())));
    int height = LEGEND_TOP + LEGEND_ROW * ((curves.size() + legendColumns - 1) / legendColumns);
    List<Tick> xTicks = Lists.transform(chart.ticks(), size -> new Tick(x(size), sizeLabel(size)));
    List<Tick> yTicks = new ArrayList<>();
    for (int decade = lowDecade; decade <= highDecade; decade++) {
      String label = chart.isTime() ? timeLabel(decade) : power(decade);
      yTicks.add(new Tick(y(Math.pow(10, decade)), label));
    }
    return Templates.render(
        ChartSvg.class,
        "chart.svg",
        Map.of(
            "chart", chart, "height", height, "xTicks", xTicks, "yTicks", yTicks, "curves",
            curves));
  }

  private Curve curve(Chart.Line line, int place) {
    return new Curve(
        Printable.line(line.name()),
        line.colour(),
        DASHES.get(line.style() % DASHES.size()),
        MARKERS.get(line.style() % MARKERS.size()),
        Lists.transform(line.points(), this::dot),
        LEFT + place % legendColumns * 200,
        LEGEND_TOP + place / legendColumns * LEGEND_ROW);
  }

  private Dot dot(Chart.Point point) {
    return new Dot(
        x(point.size()),
        y(point.value()),
        !Double.isNaN(point.spread()),
        y(point.value() / point.spread()),
        y(point.value() * point.spread()));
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
    StringBuilder text = new StringBuilder(exponent < 0 ? "10\u207B" : "10");
    for (char digit : String.valueOf(Math.abs(exponent)).toCharArray()) {
      text.append(
          "\u2070\u00B9\u00B2\u00B3\u2074\u2075\u2076\u2077\u2078\u2079".charAt(digit - '0'));
    }
    return text.toString();
  }

  private static String timeLabel(int decade) {
    return Figures.duration(Math.pow(10, decade - 6))
        .replaceFirst("\\.0+ ", " ")
        .replace("us", "\u00B5s");
  }
}
