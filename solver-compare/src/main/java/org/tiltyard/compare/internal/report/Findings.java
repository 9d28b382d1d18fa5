package org.tiltyard.compare.internal.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.compare.internal.cost.Formula;
import org.tiltyard.compare.internal.profile.CostProfile;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.io.internal.print.Figures;

/** For each of the user's solvers: whether it is right, its formula, memory and costliest lines. */
record Findings(Results results) {
  private static final int COSTLIEST_LINES = 3;

  List<Section> all() {
    return results.solvers().stream().filter(Results.Entrant::own).map(this::about).toList();
  }

  private Section about(Results.Entrant solver) {
    String name = solver.name();
    if (!solver.passed()) {
      return Section.of(
          name + " is not right (" + solver.verdict() + ")",
          "It was not measured: " + solver.detail(),
          Table.NONE);
    }
    Optional<CostProfile> profile = results.profile(name);
    String unit = Measure.ofCounts(solver) == Measure.PYTHON_LINES ? "lines" : "operations";
    List<String> text = Lists.newArrayList(solver.caveat());
    profile.ifPresent(
        found ->
            text.addAll(List.of(cost(found, unit), memory(found), example(found.example(), unit))));
    text.add(solver.detail().isEmpty() ? "" : "It has no formula: " + solver.detail());
    text.add(results.keepsState(name) ? state(name, unit) : "");
    // Only the groups for correctness were judged, so `tiltyard check` may still find it too slow.
    boolean plays = results.problem().equals(ProblemKind.CHASE.name());
    return new Section(
        name
            + (plays ? " makes legal moves" : " gives right answers")
            + (solver.caveat().isEmpty() ? "" : ", but not at huge times"),
        text,
        profile.map(found -> costliestLines(found, unit)).orElse(Table.NONE),
        List.of());
  }

  private static String cost(CostProfile profile, String unit) {
    Formula work = profile.work();
    String terms =
        work.parts().stream()
            .map(
                part ->
                    (part.constant() == 0
                            ? part.term() + " inside a built-in"
                            : Figures.threeDigits(part.constant())
                                + (part.term().equals("1") ? "" : " " + part.term())
                                + " "
                                + unit)
                        + ", most at "
                        + part.place()
                        + " on "
                        + part.shape())
            .collect(joining("; and "));
    String error = EstimateText.percent(Math.max(0.001, work.error()));
    return (profile.rules().isEmpty() ? "Its" : "Under the rules " + profile.rules() + ", its")
        + " cost is "
        + work
        + (work.isDecided()
            ? ": " + terms + ". That predicts the larger counts to within " + error
            : "")
        + ". It was counted with "
        + profile.range()
        + ".";
  }

  private static String memory(CostProfile profile) {
    Formula peak = profile.peakBytes();
    return "Its peak memory is "
        + (!peak.isDecided() && peak.doubt().equals(profile.work().doubt())
            ? "undecided too"
            : peak)
        + ". Its allocation is "
        + SweepGrowth.briefly(profile.allocatedBytes())
        + ", and its call depth "
        + SweepGrowth.briefly(profile.callDepth())
        + ".";
  }

  private static String example(CostProfile.Call call, String unit) {
    return "With %s, a call takes %s %s, allocates %s bytes, holds %s at its peak, and has a call depth of %s."
        .formatted(
            call.problem(),
            Figures.exact(call.operations()),
            unit,
            Figures.exact(call.allocatedBytes()),
            Figures.exact(call.peakBytes()),
            Figures.exact(call.callDepth()));
  }

  /** Names the call that differs most when it is made again. */
  private String state(String solver, String unit) {
    Map<String, Results.Repeat> calls = new LinkedHashMap<>();
    results
        .countsWithState(solver)
        .forEach(count -> calls.put(count.workload(), requireNonNull(count.repeat())));
    results
        .profile(solver)
        .map(CostProfile::example)
        .ifPresent(
            call ->
                calls.put(
                    call.problem(),
                    new Results.Repeat(0, 0, call.operations(), call.repeatedOperations(), true)));
    Map.Entry<String, Results.Repeat> most =
        Collections.max(
            calls.entrySet(),
            Comparator.comparingLong(
                call ->
                    Math.abs(
                        call.getValue().firstOperations() - call.getValue().repeatedOperations())));
    return "It keeps state between calls: a first call takes %s %s, and the same call again %s (%s). All its other counts are of first calls."
        .formatted(
            Figures.exact(most.getValue().firstOperations()),
            unit,
            Figures.exact(most.getValue().repeatedOperations()),
            most.getKey());
  }

  /** A line behind a term is listed even if it is still cheap in this call. */
  private static Table costliestLines(CostProfile profile, String unit) {
    List<CostProfile.Line> lines =
        profile.lines().stream()
            .sorted(Comparator.comparingLong(line -> -line.operations()))
            .toList();
    List<List<String>> rows = new ArrayList<>();
    for (CostProfile.Line line : lines) {
      String place = line.file().substring(line.file().lastIndexOf('/') + 1) + ":" + line.line();
      if ((rows.size() < COSTLIEST_LINES && line.operations() > 0)
          || profile.work().parts().stream().anyMatch(part -> part.place().equals(place))) {
        rows.add(
            List.of(
                place,
                Figures.exact(line.executions()),
                unit.equals("lines") ? "" : Figures.exact(line.operations()),
                EstimateText.percent((double) line.operations() / profile.example().operations()),
                line.terms().isEmpty()
                    ? "undecided"
                    : "O(" + String.join(" + ", line.terms()) + ")"));
      }
    }
    return new Table(
        List.of("costliest lines", "executions", "operations", "share", "growth"), rows);
  }
}
