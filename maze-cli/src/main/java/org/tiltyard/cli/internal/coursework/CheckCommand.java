package org.tiltyard.cli.internal.coursework;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableSet;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solvers;
import org.tiltyard.cli.internal.options.PluginOptions;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.cli.internal.terminal.ExitStatus;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.judge.internal.ConfinementProbe;
import org.tiltyard.judge.internal.Judge;
import org.tiltyard.judge.internal.Referee;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.judge.internal.grading.Assignment;
import org.tiltyard.runner.internal.Confinement;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.MachineFault;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.language.CommandPrograms;
import org.tiltyard.runner.internal.process.Program;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.submission.Workspace;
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
          "A .java, .py or .cpp file, a project folder, a jar, a zip, or a solver's name.")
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
    Confinement confinement = judge.limits().confinement();
    if (command == null
        && isPath(subject)
        && confinement.isEnforced()
        && !ConfinementProbe.isStopped(confinement)) {
      terminal.tell(
          "tiltyard: note: this system cannot confine a solver, so it runs with all your rights");
    }
    try (Workspace workspace = new Workspace(judge.limits())) {
      return judge(subject, judge, workspace).stream()
          .map(report -> command == null ? judge.withNotes(report, workspace) : report)
          .toList();
    }
  }

  private List<Report> judge(String subject, Judge judge, Workspace workspace) throws IOException {
    try (SolverProcess process =
        new SolverProcess(program(subject, workspace, judge), judge.limits())) {
      List<SolverProcess.Entry> entries;
      try {
        entries = process.discover();
      } catch (Fault fault) {
        if (command != null
            && fault.kind() == Fault.Kind.EXITED
            && NOT_FOUND.contains(fault.detail())) {
          throw new MachineFault(
              "the shell cannot find a program of that command: " + process.printed());
        }
        return List.of(judge.notStarted(subject, fault, process.printed(), workspace));
      }
      String name =
          command == null && !isPath(subject)
              ? subject
              : Objects.requireNonNullElse(only, Solvers.ALL);
      List<SolverProcess.Entry> wanted =
          entries.stream()
              .filter(entry -> name.equals(Solvers.ALL) || entry.name().equals(name))
              .toList();
      if (wanted.isEmpty() && !name.equals(Solvers.ALL)) {
        throw CommandFailure.badInput(
            "there is no file or solver named \""
                + name
                + "\"; the known solvers are "
                + entries.stream().map(SolverProcess.Entry::name).collect(joining(", ")));
      }
      if (command == null
          && !isPath(subject)
          && options.namesProblem()
          && wanted.stream().noneMatch(entry -> entry.problem() == judge.referee().problem())) {
        throw CommandFailure.badInput(
            name
                + " does not solve "
                + judge.referee().problem()
                + "; try "
                + judge.referee().problem().defaultSolver());
      }
      boolean guess =
          !options.namesProblem()
              && !wanted.isEmpty()
              && wanted.get(0).problem() != ProblemKind.TILT;
      Judge chosen = withCases(guess ? judgeOf(wanted.get(0).problem()) : judge);
      return (options.hasFile() ? chosen : chosen.allowingInexact())
          .judge(subject, process, wanted::contains);
    } catch (Fault fault) {
      return List.of(judge.notStarted(subject, fault, "", workspace));
    }
  }

  private Program program(String subject, Workspace workspace, Judge judge)
      throws IOException, Fault {
    if (command == null) {
      return isPath(subject)
          ? workspace.build(List.of(Path.of(subject)), judge.referee().problem(), judge.commands())
          : workspace.installed(plugins.built(terminal).paths());
    }
    return CommandPrograms.of(subject, judge.referee().problem());
  }

  private static boolean isPath(String subject) {
    return !subject.isEmpty() && new File(subject).exists();
  }

  private Judge judgeOf(ProblemKind<?> assumed) throws IOException {
    Assignment assignment = options.read(assumed, Optional.empty());
    seed = assignment.seed().orElseThrow();
    Judge judge = assignment.rubric().judge();
    referee = judge.referee();
    return judge;
  }

  private Judge withCases(Judge judge) throws IOException {
    if (caseFile != null) {
      return options
          .read(judge.referee().problem(), Optional.of(seed))
          .ofCasesIn(caseFile)
          .rubric()
          .judge();
    }
    return groups.isEmpty()
        ? judge
        : CommandFailure.onBadArgument(() -> judge.withGroups(groups.stream().distinct().toList()));
  }
}
