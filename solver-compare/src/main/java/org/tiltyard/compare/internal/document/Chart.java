package org.tiltyard.compare.internal.document;

import com.google.common.collect.Lists;
import com.google.common.collect.Range;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.tiltyard.io.internal.print.Printable;

/**
 * Lines on log-log axes.
 *
 * @param name the chart's file name, without a folder or an ending
 * @param axis what the sizes measure
 * @param sizes those that were tried, the smallest first
 * @param isTime whether the values are microseconds, and not counts
 */
public record Chart(
    String name,
    String title,
    String note,
    String axis,
    List<Double> sizes,
    boolean isTime,
    List<Line> lines) {
  /** No line comes nearer to the frame than this share of a power of ten. */
  private static final double MARGIN = 0.05;

  /** Ticks are at least this share of the width apart, so that their labels do not touch. */
  private static final double TICK_GAP = 0.09;

  /** A line without points would stand only in the legend, and is left out. */
  public Chart {
    title = Printable.line(title);
    note = Printable.line(note);
    axis = Printable.line(axis);
    lines = lines.stream().filter(line -> !line.points().isEmpty()).toList();
  }

  boolean isWide() {
    return Collections.max(sizes) >= 100 * sizes.get(0);
  }

  /** A wide chart has ticks at the powers of ten, and a narrow chart at its own sizes. */
  List<Double> ticks() {
    double low = Math.log10(sizes.get(0));
    double high = Math.log10(Collections.max(sizes));
    List<Double> wanted =
        isWide()
            ? IntStream.rangeClosed((int) Math.ceil(low), (int) high)
                .mapToObj(decade -> Math.pow(10, decade))
                .toList()
            : sizes;
    List<Double> apart = Lists.newArrayList(wanted.get(0));
    for (double size : wanted) {
      if (Math.log10(size / apart.get(apart.size() - 1)) > TICK_GAP * (high - low)) {
        apart.add(size);
      }
    }
    return apart;
  }

  /** Returns the exponents of the powers of ten at the bottom and the top of the frame. */
  Range<Integer> decades() {
    DoubleSummaryStatistics logs =
        lines.stream()
            .flatMap(line -> line.points().stream())
            .mapToDouble(point -> Math.log10(point.value()))
            .summaryStatistics();
    return Range.closed(
        (int) Math.floor(logs.getMin() - MARGIN), (int) Math.ceil(logs.getMax() + MARGIN));
  }

  /** Lines with the same style number look alike in all the charts. */
  public record Line(String name, int style, List<Point> points) {
    /** Okabe and Ito's palette, which colour-blind readers can tell apart. */
    private static final List<String> COLOURS =
        List.of("#D55E00", "#0072B2", "#CC79A7", "#009E73", "#000000", "#E69F00", "#56B4E9");

    String colour() {
      return COLOURS.get(style % COLOURS.size());
    }
  }

  /** The spread is the factor by which the value's interval reaches up and down, or NaN. */
  public record Point(double size, double value, double spread) {}
}
