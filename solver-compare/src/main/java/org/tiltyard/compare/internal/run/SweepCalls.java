package org.tiltyard.compare.internal.run;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.tiltyard.compare.internal.cost.Costs;
import org.tiltyard.compare.internal.cost.Letter;
import org.tiltyard.compare.internal.cost.Samples;
import org.tiltyard.compare.internal.experiment.SweepRange;
import org.tiltyard.compare.internal.experiment.Workload;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.runner.internal.Counted;

/** One solver's counted calls along one sweep, and the formulas that they support. */
final class SweepCalls {
  private final Workload first;
  private final boolean isRegular;
  private final Map<Long, List<Counted>> calls = new TreeMap<>();
  private final Map<Long, List<Counted>> withMemory = new TreeMap<>();

  /** Takes the sweep's first point, and whether no chance changes the work from size to size. */
  SweepCalls(Workload first, boolean isRegular) {
    this.first = first;
    this.isRegular = isRegular;
  }

  void add(Workload point, List<Counted> made, Optional<Counted> repeated) {
    calls.put((long) point.size(), made);
    repeated.ifPresent(call -> withMemory.put((long) point.size(), List.of(call)));
  }

  /** Returns nothing for a workload that is in no sweep, or if no call was counted. */
  Optional<Results.Growth> growthOf(String solver) {
    return SweepRange.Axis.titled(first.axis())
        .filter(any -> !calls.isEmpty())
        .map(
            axis ->
                new Results.Growth(
                    solver,
                    first.axis(),
                    first.shape(),
                    costs(axis.letter(), calls).work(),
                    costs(axis.letter(), withMemory).peakBytes()));
  }

  /** The end time's sweep is regular on any maze, since the ball goes the same way throughout. */
  private Costs costs(Letter letter, Map<Long, List<Counted>> bySize) {
    return new Costs(
        List.of(Samples.along(first.shape(), letter, isRegular || letter == Letter.T, bySize)));
  }
}
