package org.tiltyard.compare.internal.cost;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.tiltyard.runner.internal.Counted;

/**
 * The counted calls of one solver on one shape of maze.
 *
 * @param sweeps for each letter, the sizes at which it alone grows; every sweep begins at the same
 *     sizes
 * @param joint sizes at which all the letters have grown, each to a size of its sweep
 * @param shortGaps such sizes again, but with too little time for a roll
 * @param calls the calls at each of all those sizes, of which the mean counts
 */
public record Samples(
    String shape,
    Map<Letter, List<Sizes>> sweeps,
    Optional<Sizes> joint,
    Optional<Sizes> shortGaps,
    Map<Sizes, List<Counted>> calls) {
  /** Takes the calls of a single sweep, by rising size. */
  public static Samples along(String shape, Letter letter, Map<Long, List<Counted>> bySize) {
    Map<Sizes, List<Counted>> calls = new LinkedHashMap<>();
    bySize.forEach((size, counted) -> calls.put(new Sizes(1, 1, 1).with(letter, size), counted));
    return new Samples(
        shape,
        Map.of(letter, List.copyOf(calls.keySet())),
        Optional.empty(),
        Optional.empty(),
        calls);
  }

  /** Returns the mean of a figure at each of the sizes. */
  Map<Sizes, Double> means(ToDoubleFunction<Counted> figure) {
    return Map.copyOf(
        Maps.transformValues(
            calls, counted -> counted.stream().mapToDouble(figure).average().orElse(0)));
  }

  /** Drops the small sides of the only sweep, as far as enough are left for a fit. */
  public Samples withoutSidesBelow(long side) {
    List<Sizes> sweep = requireNonNull(Iterables.getOnlyElement(sweeps.values()));
    long small = sweep.stream().filter(sizes -> sizes.side() < side).count();
    long measured = requireNonNull(Iterables.getOnlyElement(withMemory().sweeps.values())).size();
    List<Sizes> kept =
        sweep.subList(
            (int) Math.max(0, Math.min(small, measured - Curve.MIN_POINTS)), sweep.size());
    return new Samples(
        shape, Map.of(Letter.S, kept), joint, shortGaps, Maps.filterKeys(calls, kept::contains));
  }

  /** Returns the samples at which the memory was measured. */
  public Samples withMemory() {
    Map<Sizes, List<Counted>> kept =
        Maps.filterValues(
            calls, counted -> counted.stream().allMatch(call -> call.repeat().isPresent()));
    return new Samples(
        shape,
        Maps.transformValues(sweeps, sizes -> sizes.stream().filter(kept::containsKey).toList()),
        joint.filter(kept::containsKey),
        Optional.empty(),
        kept);
  }

  /** Returns the sizes at which the leading terms show best. */
  public Sizes largest() {
    return joint.orElseGet(
        () ->
            sweeps.values().stream()
                .flatMap(List::stream)
                .reduce((earlier, later) -> later)
                .orElseThrow());
  }
}
