package org.tiltyard.compare.internal.listing;

import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.ToLongFunction;
import org.tiltyard.compare.internal.cost.Letter;
import org.tiltyard.compare.internal.document.Chart;
import org.tiltyard.compare.internal.document.Section;
import org.tiltyard.compare.internal.results.CostProfile;
import org.tiltyard.compare.internal.results.CostProfile.MemoryPoint;

/**
 * A profile with all that is needed to show it.
 *
 * <p>The costliest file comes first. For sources over 80 lines only the parts that ran are shown,
 * and a jar's lines have no text.
 *
 * @param sources the text of each file that the profile's lines name, where there is one
 * @param seed the seed of the problems, if any part of them was random
 */
public record Listing(CostProfile profile, Map<String, String> sources, OptionalLong seed) {
  public Section section() {
    Summary summary = new Summary(profile);
    List<Chart> charts =
        Multimaps.asMap(Multimaps.index(profile.memory(), MemoryPoint::letter)).values().stream()
            .filter(sweep -> sweep.size() > 1)
            .map(Listing::chart)
            .filter(chart -> !chart.lines().isEmpty())
            .toList();
    List<Section> parts = Lists.newArrayList(summary.call(summary.state()).withCharts(charts));
    parts.addAll(AnnotatedSource.of(this));
    return summary.formula(seed).withParts(parts);
  }

  private static Chart chart(List<MemoryPoint> sweep) {
    Letter letter = sweep.get(0).letter();
    return new Chart(
        "memory-" + letter,
        "Bytes by " + letter.meaning(),
        "Under 1 KB is not drawn.",
        letter.meaning() + ", " + letter,
        Lists.transform(sweep, point -> (double) point.size()),
        false,
        List.of(
            new Chart.Line("peak", 0, points(sweep, MemoryPoint::peakBytes)),
            new Chart.Line("allocated", 1, points(sweep, MemoryPoint::allocatedBytes))));
  }

  private static List<Chart.Point> points(
      List<MemoryPoint> sweep, ToLongFunction<MemoryPoint> bytes) {
    return sweep.stream()
        .map(at -> new Chart.Point((double) at.size(), (double) bytes.applyAsLong(at), Double.NaN))
        .filter(point -> point.value() >= CostProfile.LEAST_BYTES)
        .toList();
  }
}
