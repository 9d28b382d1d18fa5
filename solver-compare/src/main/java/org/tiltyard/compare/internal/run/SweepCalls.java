package org.tiltyard.compare.internal.run;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.tiltyard.compare.internal.cost.Costs;
import org.tiltyard.compare.internal.cost.Formula;
import org.tiltyard.compare.internal.cost.Letter;
import org.tiltyard.compare.internal.cost.Samples;
import org.tiltyard.compare.internal.cost.Series;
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
                    formula(axis.letter(), calls, Costs::work, Counted::operations),
                    formula(
                        axis.letter(),
                        withMemory,
                        Costs::peakBytes,
                        call -> call.repeat().orElseThrow().peakBytes())));
  }

  /**
   * On random mazes a line's count drifts by some percent, which passes for a logarithm or for a
   * slight term of a higher order. So there only a whole power that the total shows is stated. The
   * end time is exempt, since the ball goes the same way whatever it is.
   */
  private Formula formula(
      Letter letter,
      Map<Long, List<Counted>> bySize,
      Function<Costs, Formula> kind,
      ToDoubleFunction<Counted> figure) {
    Formula formula = kind.apply(new Costs(List.of(Samples.along(first.shape(), letter, bySize))));
    if (isRegular || letter == Letter.T || !formula.isDecided()) {
      return formula;
    }
    Series total = new Series();
    bySize.forEach(
        (size, made) ->
            total.add((double) size, made.stream().mapToDouble(figure).average().orElse(0)));
    boolean isWholePower = formula.growthClass().matches("O\\((1|n|n\\^\\d)\\)");
    boolean isInBuiltIn = formula.parts().get(0).constant() == 0;
    if (isWholePower && (isInBuiltIn || !total.hides(formula))) {
      return formula;
    }
    return new Formula(
        List.of(),
        0,
        isInBuiltIn
            ? "a built-in at "
                + formula.parts().get(0).place()
                + " grows, and random mazes vary too much to tell how"
            : String.format(
                Locale.ROOT,
                "it grows as about %s^%.1f on %s, where the mazes vary too much to tell more",
                letter,
                total.slope(),
                first.shape()));
  }
}
