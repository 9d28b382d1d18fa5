package org.tiltyard.compare.internal.cost;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.tiltyard.runner.internal.Counted;

/**
 * The counted calls of one solver along one sweep.
 *
 * @param isRegular whether the problems differ in nothing but their sizes, so that no chance
 *     changes the work from one to the next
 * @param calls the calls at each of the rising sizes, of which the mean counts
 */
public record Samples(
    String shape, Stride stride, boolean isRegular, Map<Sizes, List<Counted>> calls) {
  /** Growth is judged on this many of the largest sizes. */
  public static final int JUDGED = 4;

  /** Takes the calls of a sweep of one letter, by rising size. */
  public static Samples along(
      String shape, Letter letter, boolean isRegular, Map<Long, List<Counted>> bySize) {
    Map<Sizes, List<Counted>> calls = new LinkedHashMap<>();
    bySize.forEach((size, counted) -> calls.put(new Sizes(1, 1, 1).with(letter, size), counted));
    Stride stride =
        switch (letter) {
          case T -> Stride.TIME;
          case E -> Stride.EVENTS_ALONE;
          case S -> Stride.SIDE_ALONE;
        };
    return new Samples(shape, stride, isRegular, calls);
  }

  /** Returns the sizes on which growth is judged, by rising size. */
  public List<Sizes> judged() {
    return calls.keySet().stream().skip(Math.max(0, calls.size() - JUDGED)).toList();
  }

  public Sizes largest() {
    return requireNonNull(Iterables.getLast(calls.keySet()));
  }

  public Counted callAt(Sizes sizes) {
    return requireNonNull(calls.get(sizes)).get(0);
  }

  public boolean hasMemory() {
    return !calls.isEmpty()
        && judged().stream().allMatch(sizes -> callAt(sizes).repeat().isPresent());
  }

  /** Over less than a factor of about eight, any order passes for its neighbour. */
  boolean isWideEnough() {
    return calls.size() >= JUDGED
        && largest().get(stride.letter()) >= 7.5 * judged().get(0).get(stride.letter());
  }

  Series series(ToDoubleFunction<Counted> figure) {
    Series series = new Series();
    for (Sizes sizes : judged()) {
      series.add(
          (double) sizes.get(stride.letter()),
          requireNonNull(calls.get(sizes)).stream().mapToDouble(figure).average().orElse(0));
    }
    return series;
  }
}
