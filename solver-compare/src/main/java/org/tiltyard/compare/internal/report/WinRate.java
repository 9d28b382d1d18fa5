package org.tiltyard.compare.internal.report;

import com.google.common.primitives.Doubles;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.hipparchus.stat.StatUtils;
import org.tiltyard.compare.internal.results.Estimate;
import org.tiltyard.compare.internal.results.Results;

/**
 * The share of games that a strategy won. Games on the same maze are not independent, so each maze
 * counts as one sample.
 */
record WinRate(List<Double> byMaze) {
  /** Averages several settings, whose mazes come from the same seeds. */
  static WinRate over(List<Results.Match> matches) {
    return new WinRate(
        IntStream.range(0, matches.get(0).winRates().size())
            .mapToObj(
                maze ->
                    matches.stream()
                        .mapToDouble(match -> match.winRates().get(maze))
                        .average()
                        .orElseThrow())
            .toList());
  }

  /** Both strategies played the same games, so the mazes are compared in pairs. */
  WinRate minus(WinRate other) {
    return new WinRate(
        IntStream.range(0, byMaze.size())
            .mapToObj(maze -> byMaze.get(maze) - other.byMaze.get(maze))
            .toList());
  }

  double mean() {
    return StatUtils.mean(Doubles.toArray(byMaze));
  }

  private double halfWidth() {
    return Estimate.halfWidth(
        StatUtils.variance(Doubles.toArray(byMaze)) / byMaze.size(), byMaze.size() - 1, 1);
  }

  boolean differsFromZero() {
    return Math.abs(mean()) > halfWidth();
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%.1f%% +-%.1f", 100 * mean(), 100 * halfWidth());
  }
}
