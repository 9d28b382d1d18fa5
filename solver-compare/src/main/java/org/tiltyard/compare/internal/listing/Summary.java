package org.tiltyard.compare.internal.listing;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.tiltyard.compare.internal.cost.Formula;
import org.tiltyard.compare.internal.profile.CostProfile;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.runner.internal.process.Program;

/** Puts a profile's formulas and memory into words, which the text and the page share. */
final class Summary {
  private final Listing listing;
  private final CostProfile profile;
  private final CostProfile.Call call;
  private final boolean isPython;

  /** Where the time inside Python's built-ins is unsure, only the lines executed are claimed. */
  private final Formula claimed;

  Summary(Listing listing) {
    this.listing = listing;
    profile = listing.profile();
    call = profile.example();
    isPython = profile.language().equals(Program.Kind.PYTHON.toString());
    claimed = profile.work().isDecided() ? profile.work() : profile.counted();
  }

  /** A profile of one problem has no range of sizes, and so no growth. */
  boolean hasGrowth() {
    return !profile.range().isEmpty();
  }

  String headline() {
    String name =
        profile.solver() + (profile.rules().isEmpty() ? "" : " (" + profile.rules() + ")");
    if (!hasGrowth()) {
      return name;
    }
    if (profile.work().isDecided()) {
      return name + ": " + claimed;
    }
    return name
        + (claimed.isDecided()
            ? ": the lines executed are " + claimed
            : ": the growth is undecided");
  }

  /** Returns a heading and a row for each term, or no row if there is no formula. */
  List<List<String>> termTable() {
    List<List<String>> rows = new ArrayList<>();
    if (claimed.isDecided()) {
      rows.add(List.of("term", "constant", "mostly at", "worst on"));
    }
    for (Formula.Part part : claimed.parts()) {
      String constant =
          isPython && part.constant() == 0
              ? "time inside a built-in"
              : Figures.threeDigits(part.constant());
      rows.add(List.of(part.term(), constant, part.place(), part.shape()));
    }
    return rows;
  }

  List<String> formulaNotes() {
    List<String> notes = new ArrayList<>();
    if (hasGrowth() && !profile.work().isDecided()) {
      notes.add("No formula is stated for its whole cost: " + profile.work().doubt() + ".");
    } else if (!claimed.terms().equals(profile.counted().terms())) {
      notes.add(
          "The lines executed are " + profile.counted() + "; the rest is timed, not counted.");
    }
    if (claimed.isDecided()) {
      BigDecimal percent =
          BigDecimal.valueOf(Math.max(0.1, 100 * claimed.error())).setScale(1, RoundingMode.UP);
      notes.add(
          "The fit predicted the counts that were left out of it to within " + percent + "%.");
    }
    if (hasGrowth()) {
      notes.add(
          profile.rules().isEmpty()
              ? "T is the end time, E the number of events and S the maze's side."
              : "S is the maze's side.");
      notes.add(
          "Counted with "
              + profile.range()
              + listing.seed().stream().mapToObj(seed -> " (seed " + seed + ")").collect(joining())
              + ".");
    }
    if (!profile.remark().isEmpty()) {
      notes.add("It " + profile.remark() + ".");
    }
    return notes;
  }

  /** Returns the sentence that names the call whose figures follow it. */
  String call() {
    return "One call ("
        + call.problem()
        + ") "
        + (isPython ? "executed " : "took ")
        + Figures.exact(call.operations())
        + (isPython ? " lines." : " operations.");
  }

  List<List<String>> memoryTable() {
    return List.of(
            List.of("memory", "this call", "growth", "worst on"),
            memoryRow("peak", Figures.bytes(call.peakBytes()), profile.peakBytes()),
            memoryRow("allocated", Figures.bytes(call.allocatedBytes()), profile.allocatedBytes()),
            memoryRow("deepest call", Figures.exact(call.callDepth()), profile.callDepth()))
        .stream()
        .map(row -> hasGrowth() ? row : row.subList(0, 2))
        .toList();
  }

  private static List<String> memoryRow(String name, String figure, Formula growth) {
    return List.of(
        name,
        figure,
        growth.isDecided() ? growth.toString() : "undecided",
        growth.parts().stream()
            .filter(part -> !part.term().equals("1"))
            .map(Formula.Part::shape)
            .distinct()
            .collect(joining("; ")));
  }

  List<String> memoryNotes() {
    List<String> notes = new ArrayList<>();
    Set<String> said = new HashSet<>(List.of("", profile.work().doubt()));
    List<String> names = List.of("peak", "allocation", "deepest call");
    List<Formula> growths =
        List.of(profile.peakBytes(), profile.allocatedBytes(), profile.callDepth());
    for (int at = 0; at < names.size(); at++) {
      if (said.add(growths.get(at).doubt())) {
        notes.add("The " + names.get(at) + " is " + growths.get(at) + ".");
      }
    }
    if (call.keepsState()) {
      notes.add(
          "It keeps state between calls: this call cost "
              + Figures.exact(call.operations())
              + " at first, and "
              + Figures.exact(call.repeatedOperations())
              + " when repeated.");
      notes.add("All other figures are those of a first call.");
    } else {
      notes.add("It keeps no state that changes the cost of a repeated call.");
    }
    return notes;
  }
}
