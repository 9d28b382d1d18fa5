package org.tiltyard.compare.internal.listing;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Multimaps;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.tiltyard.app.internal.Templates;
import org.tiltyard.compare.internal.profile.CostProfile.MemoryPoint;
import org.tiltyard.io.internal.print.Figures;

/** The peak and the allocation along one size, on log-log axes. */
final class MemoryChart {
  private static final int LEFT = 76;
  private static final int RIGHT = 270;
  private static final int TOP = 30;
  private static final int BOTTOM = 140;

  /** Memory is precise to about a kilobyte, so anything less is drawn at this power of ten. */
  private static final int LOW_DECADE = 3;

  private final List<MemoryPoint> sweep;
  private final int highDecade;

  private MemoryChart(List<MemoryPoint> sweep, int highDecade) {
    this.sweep = sweep;
    this.highDecade = highDecade;
  }

  /** Returns an SVG for each size that was swept. They share a scale. */
  static List<String> allOf(List<MemoryPoint> points) {
    long most =
        points.stream()
            .flatMapToLong(point -> LongStream.of(point.allocatedBytes(), point.peakBytes()))
            .reduce(1, Math::max);
    int highDecade = Math.max(LOW_DECADE + 1, (int) Math.ceil(Math.log10((double) most)));
    return Multimaps.asMap(Multimaps.index(points, MemoryPoint::letter)).values().stream()
        .filter(sweep -> sweep.size() > 1)
        .map(sweep -> new MemoryChart(sweep, highDecade).toSvg())
        .toList();
  }

  private String toSvg() {
    String axis =
        switch (sweep.get(0).letter()) {
          case T -> "T, the end time";
          case E -> "E, the number of events";
          case S -> "S, the maze's side";
        };
    return Templates.render(
        MemoryChart.class,
        "memory.svg",
        Map.of(
            "axis", axis,
            "xTicks",
                List.of(sweep.get(0), requireNonNull(Iterables.getLast(sweep))).stream()
                    .map(point -> Map.of("at", x(point), "label", Figures.exact(point.size())))
                    .toList(),
            "yTicks",
                IntStream.rangeClosed(LOW_DECADE, highDecade)
                    .mapToObj(decade -> Map.of("at", y(decade), "label", label(decade)))
                    .toList(),
            "allocated", line(MemoryPoint::allocatedBytes),
            "peak", line(MemoryPoint::peakBytes)));
  }

  private List<Map<String, Long>> line(ToLongFunction<MemoryPoint> bytes) {
    return sweep.stream()
        .map(point -> Map.of("x", x(point), "y", y(Math.log10((double) bytes.applyAsLong(point)))))
        .toList();
  }

  private long x(MemoryPoint point) {
    double least = (double) sweep.get(0).size();
    double most = (double) requireNonNull(Iterables.getLast(sweep)).size();
    return Math.round(
        LEFT + (RIGHT - LEFT) * Math.log((double) point.size() / least) / Math.log(most / least));
  }

  private long y(double decade) {
    return Math.round(
        BOTTOM - (BOTTOM - TOP) * Math.max(0, decade - LOW_DECADE) / (highDecade - LOW_DECADE));
  }

  private static String label(int decade) {
    return (decade == LOW_DECADE ? "\u2264 " : "")
        + Figures.bytes((long) Math.pow(10, decade)).replaceFirst("\\.0+ ", " ");
  }
}
