package org.tiltyard.compare.internal.report;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.compare.internal.document.Grid;
import org.tiltyard.compare.internal.document.Section;
import org.tiltyard.compare.internal.document.Table;
import org.tiltyard.compare.internal.experiment.WorkloadCatalog;
import org.tiltyard.compare.internal.listing.AnnotatedSource;
import org.tiltyard.compare.internal.listing.Summary;
import org.tiltyard.compare.internal.results.CostProfile;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.runner.internal.problem.ProblemPart;

/** For each of the user's solvers: whether it is right, its formula, memory and costliest lines. */
record Findings(Results results) {
  private static final int COSTLIEST_LINES = 3;

  List<Section> all() {
    return Stream.concat(
            results.solvers().stream().filter(Results.Entrant::own).map(this::about),
            Stream.of(evidence()).filter(Section::hasTable))
        .toList();
  }

  /** All the solvers were judged on the same groups, so one table shows them side by side. */
  private Section evidence() {
    Grid grid = new Grid();
    for (Results.Entrant solver : results.solvers()) {
      solver.groups().forEach(group -> grid.put(group.name(), solver.name(), passed(group)));
    }
    for (Results.Entrant solver : results.solvers()) {
      solver.groups().forEach(group -> grid.put(group.name(), "largest sizes", group.largest()));
    }
    return Section.of(
        "Cases passed",
        "Each solver was judged on these groups of cases before it was measured.",
        grid.toTable("group"));
  }

  private static String passed(Results.Group group) {
    return group.passed()
        + "/"
        + group.cases()
        + (group.declined() == 0 ? "" : ", " + group.declined() + " declined");
  }

  private Section about(Results.Entrant solver) {
    String name = solver.name();
    if (!solver.passed()) {
      return Section.of(
          name + " is not right (" + solver.verdict() + ")",
          "It was not measured: " + solver.detail(),
          Table.NONE);
    }
    // A profile is of generated mazes, so it is no finding about the user's files.
    boolean hasGenerated = !results.workloads().stream().allMatch(Results.WorkloadInfo::isFile);
    Optional<CostProfile> profile = results.profile(name).filter(any -> hasGenerated);
    Optional<String> state = state(name);
    List<String> text =
        List.of(
            solver.caveat(),
            solver.detail().isEmpty() || !hasGenerated
                ? ""
                : "It has no formula: " + solver.detail(),
            profile.isEmpty() ? state.orElse("") : "");
    // Only the groups for correctness were judged, so `tiltyard check` may still find it too slow.
    String passed =
        ProblemKind.named(results.problem())
            .flatMap(problem -> ProblemPart.find(WorkloadCatalog.class, problem))
            .map(WorkloadCatalog::meaningOfAPass)
            .orElse("was accepted");
    return new Section(
            name + " " + passed + (solver.caveat().isEmpty() ? "" : ", but not at huge times"),
            text,
            Table.NONE)
        .withParts(profile.map(found -> parts(found, state)).orElse(List.of()));
  }

  private static List<Section> parts(CostProfile profile, Optional<String> state) {
    Summary summary = new Summary(profile);
    return List.of(
        summary.formula(OptionalLong.empty()),
        summary.call(state.orElse(summary.state())),
        Section.of("Its costliest lines", "", costliestLines(profile)));
  }

  /** Names the workload whose call differs most when it is made again. */
  private Optional<String> state(String solver) {
    Map<Results.Repeat, String> calls = new LinkedHashMap<>();
    results
        .countsWithState(solver)
        .forEach(count -> calls.put(requireNonNull(count.repeat()), count.workload()));
    return calls.keySet().stream()
        .max(
            Comparator.comparingLong(
                call -> Math.abs(call.firstOperations() - call.repeatedOperations())))
        .map(
            call ->
                Summary.keepsState(
                    "a call on " + calls.get(call),
                    call.firstOperations(),
                    call.repeatedOperations()));
  }

  /** A line behind a term is listed even if it is still cheap in this call. */
  private static Table costliestLines(CostProfile profile) {
    List<CostProfile.Line> lines =
        profile.lines().stream()
            .sorted(Comparator.comparingLong(line -> -line.operations()))
            .toList();
    List<List<String>> rows = new ArrayList<>();
    for (CostProfile.Line line : lines) {
      String place = line.file().substring(line.file().lastIndexOf('/') + 1) + ":" + line.line();
      if ((rows.size() < COSTLIEST_LINES && line.operations() > 0)
          || profile.work().parts().stream().anyMatch(part -> part.place().equals(place))) {
        rows.add(Table.row(place, AnnotatedSource.figures(profile, line)));
      }
    }
    return new Table(Table.row("line", AnnotatedSource.FIGURES.stream()), rows);
  }
}
