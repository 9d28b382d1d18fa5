package org.tiltyard.cli.internal.coursework;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.tiltyard.cli.internal.options.PluginOptions;
import org.tiltyard.cli.internal.options.SolutionChoice;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.cli.internal.terminal.ExitStatus;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.judge.internal.Judge;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.judge.internal.assignment.Assignment;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.MachineFault;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.catalog.Loaded;
import org.tiltyard.runner.internal.catalog.SolverCatalog;
import org.tiltyard.runner.internal.process.ConfinementProbe;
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
    String subject = solution != null ? solution : requireNonNull(command);
    Assignment assumed = options.read(Assignment.USUAL_PROBLEM);
    SolutionChoice choice =
        new SolutionChoice(subject, only, assumed.problem(), options.namesProblem());
    if (command == null && (choice.isPath() || !plugins.paths().isEmpty())) {
      ConfinementProbe.requireUnlessOwnCode(assumed.limits().confinement());
    }
    boolean isAccepted = true;
    try (SolverCatalog catalog = new SolverCatalog(assumed.limits(), assumed.problem())) {
      List<Loaded> programs =
          command != null
              ? List.of(start(command, catalog))
              : choice.load(catalog, assumed.commands(), plugins, terminal);
      for (Loaded loaded : programs) {
        // Unless an option names the problem, it is that of the program's first solver.
        Assignment assignment =
            loaded.solvers().isEmpty() ? assumed : options.read(loaded.solvers().get(0).problem());
        Judge judge =
            loaded.fault().isPresent() ? assignment.rubric().judge() : judgeOf(assignment);
        List<Report> reports =
            (options.hasFile() ? judge : judge.allowingInexact())
                .judge(subject, loaded, catalog.processes());
        for (Report report : CheckOutput.withHugeTimes(reports, loaded, judge.limits())) {
          output.print(terminal, report, judge, assignment.seed().orElseThrow());
          isAccepted &= report.verdict() == Verdict.AC;
        }
      }
    }
    return isAccepted ? ExitStatus.ANSWER : ExitStatus.WRONG_SOLVER;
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

  /** Returns the judge of the cases that the options choose. */
  private Judge judgeOf(Assignment assignment) throws IOException {
    Judge judge = (caseFile == null ? assignment : assignment.ofCasesIn(caseFile)).rubric().judge();
    return groups.isEmpty()
        ? judge
        : CommandFailure.onBadArgument(() -> judge.withGroups(groups.stream().distinct().toList()));
  }
}
