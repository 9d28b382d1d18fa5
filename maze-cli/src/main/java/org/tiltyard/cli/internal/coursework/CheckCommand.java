package org.tiltyard.cli.internal.coursework;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.cli.internal.options.PluginOptions;
import org.tiltyard.cli.internal.options.SolutionChoice;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.cli.internal.terminal.ExitStatus;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.judge.internal.Judge;
import org.tiltyard.judge.internal.Referee;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.judge.internal.assignment.Assignment;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.MachineFault;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.catalog.Loaded;
import org.tiltyard.runner.internal.catalog.SolverCatalog;
import org.tiltyard.runner.internal.process.ConfinementProbe;
import org.tiltyard.runner.internal.process.SolverIdentity;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Judge a solver, and show the smallest case that it gets wrong.",
    footer = {
      "  tiltyard check my-solver",
      "  tiltyard check Mine.java --group jumping",
      "  tiltyard check flee --problem chase",
      "  tiltyard check --exec \"python3 examples/exec-solver.py\""
    })
public final class CheckCommand implements Callable<Integer> {
  /** The statuses with which sh and cmd say that there is no such program. */
  private static final ImmutableSet<String> NOT_FOUND = ImmutableSet.of("127", "9009");

  private final Terminal terminal;

  @Parameters(
      arity = "0..1",
      paramLabel = "SOLUTION",
      description =
          "A .java, .py, .cpp or .js file, a project folder, a jar, a zip, or a solver's name.")
  private @Nullable String solution;

  @Option(
      names = "--exec",
      paramLabel = "COMMAND",
      description = "Judge a program that answers each JSON line with a line.")
  private @Nullable String command;

  @Option(
      names = "--solver",
      paramLabel = "NAME",
      description = "Of several solvers in it, judge only this.")
  private @Nullable String only;

  @Option(
      names = "--group",
      split = ",",
      paramLabel = "NAME",
      description = "Run only these groups.")
  private List<String> groups = new ArrayList<>();

  @Option(
      names = "--case",
      paramLabel = "FILE",
      description = "Run only the problems in this file, such as a counterexample.")
  private @Nullable Path caseFile;

  @Mixin private CheckOutput output;

  @Mixin private AssignmentOptions options;
  @Mixin private PluginOptions plugins;

  private long seed;
  private @Nullable Referee referee;

  public CheckCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    if ((solution == null) == (command == null)) {
      throw CommandFailure.badInput("give either a SOLUTION or --exec COMMAND");
    }
    if (caseFile != null && !groups.isEmpty()) {
      throw CommandFailure.badInput("give --case or --group, but not both");
    }
    output.prepare(options.inputs(), terminal);
    List<Report> reports = judge(solution != null ? solution : requireNonNull(command));
    reports.forEach(report -> output.print(terminal, report, requireNonNull(referee), seed));
    return reports.stream().allMatch(report -> report.verdict() == Verdict.AC)
        ? ExitStatus.ANSWER
        : ExitStatus.WRONG_SOLVER;
  }

  private List<Report> judge(String subject) throws IOException {
    Judge judge = judgeOf(ProblemKind.TILT);
    SolutionChoice choice =
        new SolutionChoice(subject, only, judge.referee().problem(), options.namesProblem());
    if (command == null && (choice.isPath() || !plugins.paths().isEmpty())) {
      ConfinementProbe.requireUnlessOwnCode(judge.limits().confinement());
    }
    try (SolverCatalog catalog = new SolverCatalog(judge.limits(), judge.referee().problem())) {
      List<Report> reports = new ArrayList<>();
      List<Loaded> programs =
          command != null
              ? List.of(start(command, catalog))
              : choice.load(catalog, judge.commands(), plugins, terminal);
      for (Loaded loaded : programs) {
        Optional<ProblemKind<?>> guess =
            loaded.solvers().stream()
                .<ProblemKind<?>>map(SolverIdentity::problem)
                .findFirst()
                .filter(problem -> !options.namesProblem() && problem != ProblemKind.TILT);
        Judge own = guess.isPresent() ? judgeOf(guess.get()) : judge;
        own = loaded.fault().isPresent() ? own : withCases(own);
        List<Report> judged =
            (options.hasFile() ? own : own.allowingInexact())
                .judge(subject, loaded, catalog.processes());
        reports.addAll(CheckOutput.withHugeTimes(judged, loaded, judge.limits()));
      }
      return reports;
    }
  }

  private static Loaded start(String command, SolverCatalog catalog) throws IOException {
    catalog.addBuiltIns();
    Loaded program = catalog.addCommand(command);
    if (program
        .fault()
        .filter(fault -> fault.kind() == Fault.Kind.EXITED && NOT_FOUND.contains(fault.detail()))
        .isPresent()) {
      throw new MachineFault(
          "the shell cannot find a program of that command: " + program.printed());
    }
    return program;
  }

  private Judge judgeOf(ProblemKind<?> assumed) throws IOException {
    Assignment assignment = options.read(assumed);
    seed = assignment.seed().orElseThrow();
    Judge judge = assignment.rubric().judge();
    referee = judge.referee();
    return judge;
  }

  private Judge withCases(Judge judge) throws IOException {
    if (caseFile != null) {
      return options.read(judge.referee().problem()).ofCasesIn(caseFile).rubric().judge();
    }
    return groups.isEmpty()
        ? judge
        : CommandFailure.onBadArgument(() -> judge.withGroups(groups.stream().distinct().toList()));
  }
}
