package org.tiltyard.compare.internal.versions;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.tiltyard.compare.internal.experiment.BenchPlan;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.runner.internal.Counted;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.catalog.Loaded;
import org.tiltyard.runner.internal.catalog.SolverCatalog;
import org.tiltyard.runner.internal.language.SolverSources;
import org.tiltyard.runner.internal.problem.CallCounter;
import org.tiltyard.runner.internal.problem.Question;
import org.tiltyard.runner.internal.process.SolverIdentity;
import org.tiltyard.runner.internal.process.SolverProcesses;

/**
 * One side of a comparison.
 *
 * @param label what the user called it
 */
public record Version(String label, Loaded program, SolverIdentity solver, SolverCatalog catalog) {
  private static final long JAVA_LIMIT = 500_000_000;
  private static final long PYTHON_LIMIT = 3_000_000;

  /**
   * One counted call.
   *
   * @param lines the operations of each line by its text, which stays the same when a line moves
   */
  record Cost(Counted call, Map<String, Line> lines) {}

  record Line(String place, long operations) {}

  /** Returns the judge's report, unless the solver passes. */
  public Optional<Report> failure(BenchPlan plan) throws IOException {
    try (SolverProcesses processes = catalog.processes()) {
      return plan.entryJudge().judge(label, program.only(solver::equals), processes).stream()
          .filter(report -> report.verdict() != Verdict.AC)
          .findFirst();
    }
  }

  /** Returns none if the solver cannot be counted, or is too slow for that. */
  Optional<Cost> costOf(Question<?, ?> question) throws Fault, IOException {
    if (!solver.program().kind().isCounted()) {
      return Optional.empty();
    }
    try (CallCounter counter = new CallCounter()) {
      Counted call =
          counter.count(
              solver, question, solver.isJava() ? JAVA_LIMIT : PYTHON_LIMIT, Counted.Detail.MEMORY);
      return Optional.of(new Cost(call, linesOf(call)))
          .filter(cost -> call.doubt() != Counted.Doubt.INCOMPLETE);
    } catch (Fault fault) {
      if (fault.verdict() != Verdict.TLE) {
        throw new Fault(fault.kind(), fault.detail() + " (" + label + ")");
      }
      return Optional.empty();
    }
  }

  private Map<String, Line> linesOf(Counted call) throws IOException {
    Set<String> files = call.sites().stream().map(Counted.Site::file).collect(Collectors.toSet());
    Map<String, String> sources = SolverSources.of(solver, files);
    Map<String, Line> lines = new LinkedHashMap<>();
    for (Counted.Site site : call.sites()) {
      List<String> source = sources.getOrDefault(site.file(), "").lines().toList();
      if (site.line() >= 1 && site.line() <= source.size()) {
        lines.merge(
            source.get(site.line() - 1).strip(),
            new Line(site.place(), site.operations()),
            (known, more) -> new Line(known.place, known.operations + more.operations));
      }
    }
    return lines;
  }
}
