package org.tiltyard.cli.internal.solvers;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.primitives.Doubles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solvers;
import org.tiltyard.cli.internal.options.Converters;
import org.tiltyard.cli.internal.options.PluginOptions;
import org.tiltyard.cli.internal.options.SolutionChoice;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.cli.internal.terminal.ExitStatus;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.compare.internal.experiment.BenchPlan;
import org.tiltyard.compare.internal.experiment.Experiment;
import org.tiltyard.compare.internal.experiment.Profilers;
import org.tiltyard.compare.internal.experiment.Workload;
import org.tiltyard.compare.internal.timing.MachineLock;
import org.tiltyard.compare.internal.versions.Both;
import org.tiltyard.compare.internal.versions.Change;
import org.tiltyard.compare.internal.versions.GitRevision;
import org.tiltyard.compare.internal.versions.Version;
import org.tiltyard.compare.internal.versions.VersionComparison;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.io.internal.print.Printable;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.catalog.Loaded;
import org.tiltyard.runner.internal.catalog.SolverCatalog;
import org.tiltyard.runner.internal.problem.ProblemType;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "compare",
    description = "Say whether a new version of a solver is faster than the old.",
    footer = {
      "  tiltyard compare Old.java New.java",
      "  tiltyard compare Mine.java --since HEAD",
      "  tiltyard compare jump-plain jump --shape open,corridors"
    })
public final class CompareCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(
      arity = "1..2",
      paramLabel = "SOLUTION",
      description = "The old version and the new, in any form that check takes.")
  private List<String> solutions = new ArrayList<>();

  @Option(
      names = "--since",
      paramLabel = "REV",
      description =
          "Take the old version of the one SOLUTION from this git revision. The working tree"
              + " stays as it is. In a checkout of Tiltyard, SOLUTION may be jump.")
  private @Nullable String since;

  @Option(
      names = "--problem",
      paramLabel = "P",
      completionCandidates = Converters.ProblemNames.class,
      description = "One of ${COMPLETION-CANDIDATES}. Default: whichever the solver solves.")
  private @Nullable ProblemKind<?> problem;

  @Option(
      names = "--solver",
      paramLabel = "NAME",
      description = "Of several solvers in each, compare this.")
  private @Nullable String only;

  @Mixin private WorkloadOptions workloads;

  @Option(
      names = "--threshold",
      paramLabel = "PERCENT",
      description = "Times within this count as the same. Default: 5.")
  private String threshold = "5";

  @Option(
      names = "--time",
      paramLabel = "SECONDS",
      description = "How long to time each workload at most, beyond six rounds. Default: 40.")
  private int seconds = 40;

  @Option(names = "--seed", paramLabel = "N", description = "Fixes the workloads. Default: 1.")
  private long seed = 1;

  @Option(names = "--json", description = "Print a JSON object for each workload.")
  private boolean json;

  @Mixin private PluginOptions plugins;

  /** What to load for one version. */
  private record Source(String label, String subject, SolverCatalog catalog) {}

  public CompareCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    if (solutions.size() != (since == null ? 2 : 1)) {
      throw CommandFailure.badInput(
          "give the OLD and the NEW version, or one SOLUTION and --since REV");
    }
    Double percent = Doubles.tryParse(threshold.replace("%", "").strip());
    if (percent == null || !(percent >= 0 && percent <= 1000) || seconds < 0) {
      throw CommandFailure.badInput(
          "--threshold must be a percentage such as 5, and --time must not be negative");
    }
    Experiment experiment = workloads.experiment(true, false, List.of());
    if (problem == null && experiment.rules().isPresent()) {
      problem = ProblemKind.ROUTE;
    }
    try (SolverCatalog old = new SolverCatalog(ResourceLimits.GENEROUS, assumed());
        SolverCatalog changed = new SolverCatalog(ResourceLimits.GENEROUS, assumed())) {
      return compare(Both.map(sources(old, changed), this::load), experiment, percent / 100);
    } catch (Fault fault) {
      if (fault.verdict() == Verdict.NA || fault.verdict() == Verdict.TLE) {
        throw CommandFailure.badInput(
            fault.explanation() + "; choose other rules, or smaller problems with --workload FILE");
      }
      String why = fault.explanation();
      return refuse(fault.verdict(), why, List.of(fault.verdict().spelledOut() + ": " + why));
    }
  }

  private int refuse(Verdict verdict, String error, List<String> text) {
    JsonLine object = new JsonLine().with("verdict", verdict.name()).with("error", error);
    terminal.print(json ? List.of(object.toString()) : text);
    return ExitStatus.WRONG_SOLVER;
  }

  private ProblemKind<?> assumed() {
    return problem == null ? ProblemKind.TILT : problem;
  }

  private List<Source> sources(SolverCatalog old, SolverCatalog changed) throws IOException, Fault {
    String first = solutions.get(0);
    if (since == null) {
      return List.of(
          new Source(first, first, old), new Source(solutions.get(1), solutions.get(1), changed));
    }
    Path path = Path.of(first);
    if (!Files.exists(path)) {
      // In a checkout of Tiltyard, a built-in solver's name stands for its module.
      String className = Solvers.load().get(assumed().solverType(), first).getClass().getName();
      path = GitRevision.top().resolve("solver-" + Splitter.on('.').splitToList(className).get(2));
      only = first;
    }
    return List.of(
        new Source(first + " at " + since, GitRevision.export(path, since).toString(), old),
        new Source(first, path.toString(), changed));
  }

  private Version load(Source source) throws IOException, Fault {
    List<Version> found = new ArrayList<>();
    for (Loaded loaded :
        new SolutionChoice(source.subject, only, assumed(), problem != null)
            .load(source.catalog, Optional.empty(), plugins, terminal)) {
      if (loaded.fault().isPresent()) {
        throw new Fault(
            loaded.fault().get().kind(),
            loaded.fault().get().detail() + "\n(" + source.label + ")");
      }
      loaded
          .solvers()
          .forEach(solver -> found.add(new Version(source.label, loaded, solver, source.catalog)));
    }
    if (problem != null
        || found.stream().anyMatch(version -> version.solver().problem() == assumed())) {
      found.removeIf(version -> version.solver().problem() != assumed());
    }
    if (found.stream()
        .anyMatch(version -> version.solver().ownName().equals(assumed().defaultSolver()))) {
      found.removeIf(version -> !version.solver().ownName().equals(assumed().defaultSolver()));
    }
    if (found.size() != 1) {
      throw CommandFailure.badInput(
          source.label
              + (found.isEmpty()
                  ? " has no solver for " + assumed()
                  : " has the solvers "
                      + Lists.transform(found, version -> version.solver().ownName())
                      + "; choose one with --solver"));
    }
    return found.get(0);
  }

  @SuppressWarnings("try") // The lock only needs to be held.
  private int compare(List<Version> pair, Experiment experiment, double share)
      throws IOException, Fault {
    ProblemKind<?> solved = pair.get(0).solver().problem();
    if (solved != pair.get(1).solver().problem()) {
      throw CommandFailure.badInput(
          "the old version solves "
              + solved
              + ", and the new one "
              + pair.get(1).solver().problem());
    }
    BenchPlan plan = BenchPlan.of(solved, experiment, seed, Profilers.NONE);
    BenchCommand.tellOfFiles(terminal, plan);
    List<Optional<Report>> failures = Both.map(pair, version -> version.failure(plan));
    for (int side = 0; side < 2; side++) {
      if (failures.get(side).isPresent()) {
        Report report = failures.get(side).get();
        String subject =
            "the "
                + (side == 0 ? "old" : "new")
                + " version, "
                + pair.get(side).label()
                + ", is not right, so nothing was timed";
        List<String> text = Stream.concat(Stream.of(subject), report.toText().stream()).toList();
        return refuse(report.verdict(), subject, text);
      }
    }
    List<String> notes =
        Both.map(
                pair,
                version ->
                    ProblemType.caveatOn(
                        version.label(), version.solver(), ResourceLimits.GENEROUS))
            .stream()
            .flatMap(Optional::stream)
            .map(note -> "Note: " + Printable.line(note))
            .toList();
    notes.forEach(json ? terminal::tell : terminal::print);
    int status = ExitStatus.ANSWER;
    try (MachineLock lock = BenchCommand.awaitMachine(terminal)) {
      for (Workload workload : Iterables.filter(plan.workloads(), each -> !each.isInSweep())) {
        terminal.tell("timing both on " + Printable.line(workload.title()));
        VersionComparison result =
            new VersionComparison(plan, workload, pair, share, Duration.ofSeconds(seconds));
        terminal.print(json ? List.of(result.toJson()) : result.toText());
        status = result.change() == Change.SLOWER ? ExitStatus.WRONG_SOLVER : status;
      }
    }
    return status;
  }
}
