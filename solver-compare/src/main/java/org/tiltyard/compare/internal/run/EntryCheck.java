package org.tiltyard.compare.internal.run;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solvers;
import org.tiltyard.api.UnknownSolverException;
import org.tiltyard.compare.internal.experiment.BenchPlan;
import org.tiltyard.compare.internal.experiment.WorkloadCatalog;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.judge.internal.GroupResult;
import org.tiltyard.judge.internal.Judge;
import org.tiltyard.judge.internal.Referees;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.catalog.Loaded;
import org.tiltyard.runner.internal.catalog.SolverCatalog;
import org.tiltyard.runner.internal.problem.ProblemType;
import org.tiltyard.runner.internal.process.SolverIdentity;

/** Finds the solvers and judges them, each in a child process. Only a right one is timed. */
final class EntryCheck {
  private final BenchPlan plan;
  private final SolverCatalog catalog;
  private final ResultsCollector collector;
  private final Judge judge;
  private final Map<SolverIdentity, Loaded> wanted = new LinkedHashMap<>();
  private final Map<String, String> largestByGroup = new HashMap<>();

  EntryCheck(BenchPlan plan, SolverCatalog catalog, ResultsCollector collector) {
    this.plan = plan;
    this.catalog = catalog;
    this.collector = collector;
    judge = plan.entryJudge();
  }

  /** Returns the solvers that are wanted, and enters those that did not build in the results. */
  List<SolverIdentity> find(
      List<Path> solutions, List<Path> plugins, List<String> commands, List<String> names)
      throws IOException {
    List<Loaded> all = Lists.newArrayList(catalog.addBuiltIns());
    Set<Loaded> takenWhole = new HashSet<>();
    for (Path source : Iterables.concat(solutions, plugins)) {
      List<Loaded> programs = catalog.addPath(source);
      all.addAll(programs);
      if (solutions.contains(source)
          && programs.stream()
              .flatMap(loaded -> loaded.solvers().stream())
              .noneMatch(solver -> names.contains(solver.name()))) {
        takenWhole.addAll(programs);
      }
    }
    List<Loaded> executed = commands.stream().map(catalog::addCommand).toList();
    all.addAll(executed);
    takenWhole.addAll(names.isEmpty() || names.contains(Solvers.ALL) ? all : executed);
    refuseMisunderstandings(all, names);

    for (Loaded loaded : all) {
      loaded.fault().ifPresent(fault -> enterUnbuilt(loaded.label(), fault));
      for (SolverIdentity solver : loaded.solvers()) {
        if (solver.problem() == plan.problem()
            && (takenWhole.contains(loaded) || names.contains(solver.name()))) {
          wanted.put(solver, loaded);
        }
      }
    }
    catalog.processes().close();
    return List.copyOf(wanted.keySet());
  }

  private void refuseMisunderstandings(List<Loaded> all, List<String> names) {
    List<SolverIdentity> solvers =
        all.stream().flatMap(loaded -> loaded.solvers().stream()).toList();
    List<ProblemKind<?>> offered =
        solvers.stream()
            .filter(solver -> !solver.isBuiltIn())
            .<ProblemKind<?>>map(SolverIdentity::problem)
            .toList();
    if (!offered.isEmpty() && !offered.contains(plan.problem())) {
      throw new InvalidProblemException(
          "your solver is for "
              + offered.get(0)
              + ", and this run is for "
              + plan.problem()
              + "; add --problem "
              + offered.get(0));
    }
    List<String> known =
        solvers.stream()
            .filter(solver -> solver.problem() == plan.problem())
            .map(SolverIdentity::name)
            .toList();
    for (String name : names) {
      // A solver that did not build has no name yet, and its row will say why.
      if (!name.equals(Solvers.ALL)
          && !known.contains(name)
          && all.stream().allMatch(loaded -> loaded.fault().isEmpty())) {
        throw new UnknownSolverException(name, known);
      }
    }
  }

  /** Enters a solver that {@link #find} returned in the results, with its verdict. */
  void judge(SolverIdentity solver) throws IOException {
    // Counting checks every answer too, which is enough for a built-in solver.
    Optional<Report> report = Optional.empty();
    if (!solver.isBuiltIn() || !plan.catalog().isCounted()) {
      Loaded loaded = requireNonNull(wanted.get(solver)).only(solver::equals);
      report = Optional.of(judge.judge(solver.name(), loaded, catalog.processes()).get(0));
    }
    Optional<GroupResult> failure = report.flatMap(Report::firstFailure);
    collector.enter(
        new Results.Entrant(
            solver.name(),
            failure.map(GroupResult::verdict).orElse(Verdict.AC).name(),
            failure.isPresent() ? why(failure.get(), report.orElseThrow()) : "",
            !solver.isBuiltIn(),
            solver.program().kind().toString(),
            failure.isPresent()
                ? ""
                : ProblemType.caveatOn(solver.name(), solver, ResourceLimits.GENEROUS).orElse(""),
            report.map(Report::groups).orElse(List.of()).stream().map(this::evidenceOf).toList()));
    catalog.processes().close();
  }

  private static String why(GroupResult failure, Report report) {
    String detail =
        failure.cases() == 0 ? String.join(" ", report.explanation()) : failure.detail();
    return failure.name() + ", " + detail.lines().findFirst().orElse("");
  }

  private Results.Group evidenceOf(GroupResult group) {
    return new Results.Group(
        group.name(),
        group.passed(),
        group.declined(),
        group.cases(),
        largestByGroup.computeIfAbsent(group.name(), this::largestIn));
  }

  /** The judge's seed gives the judge's cases. A dialogue has none to look at. */
  private String largestIn(String group) {
    return WorkloadCatalog.largestOf(
        Referees.suiteOf(plan.problem()).stream()
            .flatMap(suite -> suite.cases(group, plan.seed()).stream())
            .flatMap(each -> each.questions().stream())
            .map(question -> plan.catalog().sizesOf(question.problem()))
            .toList());
  }

  private void enterUnbuilt(String label, Fault fault) {
    String name = catalog.claim(plan.problem(), label, label);
    String why = fault.explanation().lines().findFirst().orElse("");
    collector.enter(
        new Results.Entrant(name, fault.verdict().name(), why, true, "java", "", List.of()));
  }
}
