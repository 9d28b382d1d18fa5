package org.tiltyard.compare.internal.document;

import java.util.List;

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
