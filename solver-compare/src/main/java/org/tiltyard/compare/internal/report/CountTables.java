package org.tiltyard.compare.internal.report;

import java.util.List;
import java.util.function.Function;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.io.internal.print.Figures;

/** The tables of what was counted. */
record CountTables(Results results) {
  List<Table> headline() {
    return List.of(
        matrix(
            "Operations in a call",
            "Bytecode instructions, or lines of Python, which cannot be compared with those.",
            results.headline(),
            this::operations),
        matrix(
            "States expanded",
            "For the planners that report them.",
            results.headline(),
            count -> count.expanded() > 0 ? Figures.count(count.expanded()) : ""),
        matrix(
            "Cost over the best route's",
            "A planner that is not exact may find a longer route.",
            results.counts().stream()
                    .anyMatch(count -> count.expanded() > 0 || count.costRatio() > 1)
                ? results.headline()
                : List.of(),
            count -> count.isTaken() ? Figures.threeDigits(count.costRatio()) + "x" : ""));
  }

  Table of(Sweep sweep) {
    return matrix(
        "Operations by " + sweep.axis() + ": " + sweep.shape(),
        sweep.loads().get(0).description(),
        sweep.isCold() ? sweep.loads() : List.of(),
        this::operations);
  }

  private String operations(Results.Count count) {
    if (!count.isTaken()) {
      return count.note();
    }
    return Figures.count(count.operations())
        + (Measure.ofCounts(results.entrant(count.solver())) == Measure.PYTHON_LINES
            ? " lines"
            : "");
  }

  private Table matrix(
      String title,
      String note,
      List<Results.WorkloadInfo> loads,
      Function<Results.Count, String> cell) {
    return Table.byWorkload(
        title,
        note,
        loads,
        results.passedSolvers(),
        (load, solver) -> results.count(load, solver).map(cell).orElse(""));
  }
}
