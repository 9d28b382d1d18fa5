package org.tiltyard.compare.internal.listing;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.tiltyard.compare.internal.cost.Formula;
import org.tiltyard.compare.internal.document.Section;
import org.tiltyard.compare.internal.document.Table;
import org.tiltyard.compare.internal.results.CostProfile;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.runner.internal.process.Program;

/** Puts a profile's formulas and memory into words, for {@code profile} and for the report. */
public final class Summary {
  private final CostProfile profile;
  private final CostProfile.Call call;
  private final boolean isPython;

  /** Where the time inside Python's built-ins is unsure, only the lines executed are claimed. */
  private final Formula claimed;

  public Summary(CostProfile profile) {
    this.profile = profile;
    call = profile.example();
    isPython = profile.language().equals(Program.Kind.PYTHON.toString());
    claimed = profile.work().isDecided() ? profile.work() : profile.counted();
  }

  /** Returns the formula with its terms. Takes the seed of the problems, if that is to be said. */
  public Section formula(OptionalLong seed) {
    String name =
        profile.solver() + (profile.rules().isEmpty() ? "" : " (" + profile.rules() + ")");
    String remark = profile.remark().isEmpty() ? "" : "It " + profile.remark() + ".";
    if (!profile.hasGrowth()) {
      return Section.of(name, remark, Table.NONE);
    }
    String letters =
        profile.memory().stream()
            .map(CostProfile.MemoryPoint::letter)
            .distinct()
            .map(letter -> letter + " is " + letter.meaning() + ".")
            .collect(joining(" "));
    String seeded = seed.isPresent() ? " (seed " + seed.getAsLong() + ")" : "";
    String limit = claimed.isDecided() ? " Other mazes may cost more." : "";
    return new Section(
        name + ": " + growth(),
        List.of(
            unclaimed(), letters, "Counted with " + profile.range() + seeded + "." + limit, remark),
        claimed.isDecided()
            ? new Table(
                List.of("term", "constant", "mostly at", "reached on"),
                Lists.transform(claimed.parts(), this::termRow))
            : new Table(
                List.of(
                    "each step", "on", "up to", isPython ? "lines" : "operations", "last ratios"),
                Lists.transform(profile.doublings(), Summary::doublingRow)));
  }

  private static List<String> doublingRow(CostProfile.Doubling sweep) {
    List<Long> counts = sweep.operations();
    return List.of(
        sweep.step(),
        sweep.shape(),
        sweep.largest(),
        Figures.exact(counts.get(counts.size() - 1)),
        IntStream.range(1, counts.size())
            .mapToObj(
                at ->
                    Figures.threeDigits((double) counts.get(at) / Math.max(1, counts.get(at - 1))))
            .collect(joining(" ")));
  }

  private String growth() {
    if (!claimed.isDecided()) {
      return "the growth is undecided";
    }
    return (profile.work().isDecided() ? "" : "the growth is undecided; its lines alone are ")
        + claimed;
  }

  /** Says where the whole cost differs from what was counted. */
  private String unclaimed() {
    if (!profile.work().isDecided()) {
      return "No formula is stated for its whole cost: " + profile.work().doubt() + ".";
    }
    return !profile.counted().isDecided() || claimed.terms().equals(profile.counted().terms())
        ? ""
        : "The lines executed are "
            + profile.counted()
            + "; the rest is comparing or copying inside built-ins.";
  }

  private List<String> termRow(Formula.Part part) {
    String constant =
        isPython && part.constant() == 0
            ? "inside a built-in"
            : Figures.threeDigits(part.constant());
    return List.of(part.term(), constant, part.place(), part.shape());
  }

  /**
   * Returns the cost and the memory of the call that is shown. Takes what is known of the solver's
   * state.
   */
  public Section call(String state) {
    return Section.of(
        "One call ("
            + call.problem()
            + ") "
            + (isPython ? "executed " : "took ")
            + Figures.exact(call.operations())
            + (isPython ? " lines" : " operations"),
        state,
        new Table(
            List.of("memory", "this call", "growth", "remark"),
            List.of(
                memoryRow("peak", Figures.bytes(call.peakBytes()), profile.peakBytes()),
                memoryRow(
                    "allocated", Figures.bytes(call.allocatedBytes()), profile.allocatedBytes()),
                memoryRow("deepest call", Figures.exact(call.callDepth()), profile.callDepth()))));
  }

  private List<String> memoryRow(String name, String figure, Formula growth) {
    if (!profile.hasGrowth()) {
      return List.of(name, figure, "", "");
    }
    if (!growth.isDecided()) {
      // A doubt that the whole cost shares has been explained already.
      boolean isExplained = growth.doubt().equals(profile.work().doubt());
      return List.of(name, figure, "undecided", isExplained ? "" : growth.doubt());
    }
    String shapes =
        growth.parts().stream()
            .filter(part -> !part.term().equals("1"))
            .map(Formula.Part::shape)
            .distinct()
            .collect(joining("; "));
    return List.of(name, figure, growth.toString(), shapes.isEmpty() ? "" : "reached on " + shapes);
  }

  /** Says whether the profile's own calls showed any state. */
  public String state() {
    if (call.keepsState()) {
      return keepsState("this call", call.operations(), call.repeatedOperations());
    }
    return call.operations() == call.repeatedOperations()
        ? "It keeps no state that changes the cost of a repeated call."
        : "Repeated, it cost %s. That is not taken for state, since a spare array, chance or the runtime's caches can explain it."
            .formatted(Figures.exact(call.repeatedOperations()));
  }

  public static String keepsState(String call, long first, long repeated) {
    return "It keeps state between calls: %s cost %s at first, and %s when repeated. All other counts are those of a first call."
        .formatted(call, Figures.exact(first), Figures.exact(repeated));
  }
}
