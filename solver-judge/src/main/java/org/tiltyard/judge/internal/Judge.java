package org.tiltyard.judge.internal;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.MachineFault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.catalog.Loaded;
import org.tiltyard.runner.internal.catalog.SolverCatalog;
import org.tiltyard.runner.internal.language.Commands;
import org.tiltyard.runner.internal.language.Language;
import org.tiltyard.runner.internal.process.Program;
import org.tiltyard.runner.internal.process.SolverIdentity;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.process.SolverProcesses;

/**
 * Judges every solver of one problem in a submission.
 *
 * @param groups those of the suite, or of {@link RequiredSolvers}
 * @param privateGroups the groups whose cases must not be given away
 * @param commands how to build and run a submission, if not by its language
 * @param budgets the operations that a case may take, by group and then by language
 * @param stopsAtTimeOut whether the first time-out ends a trial, which will be repeated anyway
 */
public record Judge(
    Referee referee,
    List<String> groups,
    Set<String> privateGroups,
    ResourceLimits limits,
    Optional<Commands> commands,
    Map<String, Map<Program.Kind, Long>> budgets,
    boolean stopsAtTimeOut) {
  private static final int MAX_SOLVERS = 10;

  public Judge {
    for (String group : Iterables.concat(groups, privateGroups, budgets.keySet())) {
      checkArgument(
          referee.allGroups().contains(RequiredSolvers.suiteGroup(group)),
          "there is no group \"%s\"; the known ones are %s",
          group,
          String.join(", ", referee.allGroups()));
    }
    checkArgument(
        RequiredSolvers.in(groups).isEmpty() || commands.isEmpty(),
        "a \"run\" command is one solver, so it cannot go with \"solvers\"");
  }

  /** A judge with no private group and no commands. */
  public Judge(Referee referee, List<String> groups, ResourceLimits limits) {
    this(referee, groups, Set.of(), limits, Optional.empty(), Map.of(), false);
  }

  /** Returns this judge for a first try, which a time-out ends. */
  public Judge stoppingAtTimeOut() {
    return new Judge(referee, groups, privateGroups, limits, commands, budgets, true);
  }

  /**
   * Returns this judge for a solver that is held only to what it promises, as none is in an
   * assignment.
   */
  public Judge allowingInexact() {
    return new Judge(
        referee.allowingInexact(),
        groups,
        privateGroups,
        limits,
        commands,
        budgets,
        stopsAtTimeOut);
  }

  public Judge withGroups(List<String> otherGroups) {
    return new Judge(
        referee, otherGroups, privateGroups, limits, commands, budgets, stopsAtTimeOut);
  }

  /** Returns text that changes whenever anything does that a verdict depends on. */
  public String fingerprint() {
    return referee.fingerprint(groups.stream().map(RequiredSolvers::suiteGroup).toList())
        + new TreeSet<>(privateGroups)
        + limits.timeFactor()
        + " "
        + limits.megabytes()
        + (RequiredSolvers.in(groups).isEmpty() ? "" : groups)
        + commands.map(Commands::toString).orElse("")
        + (budgets.isEmpty() ? "" : budgets)
        + (limits.javaRelease() == Runtime.version().feature()
            ? ""
            : " Java " + limits.javaRelease());
  }

  /** Builds a submission and judges it. Returns a report for each solver, and at least one. */
  public List<Report> judge(String name, List<Path> parts) throws IOException {
    try (SolverCatalog catalog = new SolverCatalog(limits, referee.problem())) {
      return judge(name, catalog.addSubmission(parts, commands), catalog.processes());
    }
  }

  /**
   * Judges the solvers of one program. Returns a report for each, and at least one.
   *
   * @throws MachineFault if the program did not start, and a right solver does not either
   */
  public List<Report> judge(String name, Loaded loaded, SolverProcesses processes)
      throws IOException {
    // The JDK's compiler runs in this process, and its refusal speaks for itself.
    boolean isJavaError =
        loaded.language().equals(Optional.of(Language.JAVA))
            && loaded
                .fault()
                .filter(fault -> fault.kind() == Fault.Kind.DOES_NOT_BUILD)
                .isPresent();
    if (loaded.fault().isPresent() && !isJavaError) {
      new MachineCheck(limits).verify(commands, loaded.language().stream().toList());
    }
    List<Report> reports;
    try {
      reports = judge(ofThisProblem(loaded), processes);
    } catch (Fault fault) {
      reports = List.of(Report.withoutCases(name, groups, fault, loaded.printed()));
    }
    return reports.stream().map(report -> withNotes(report, loaded)).toList();
  }

  private List<Report> judge(List<SolverIdentity> solvers, SolverProcesses processes) {
    SolverProcess process = processes.of(solvers.get(0).program());
    ListMultimap<String, String> required = RequiredSolvers.in(groups);
    List<Trial> trials = new ArrayList<>();
    if (required.isEmpty()) {
      for (SolverIdentity solver : solvers) {
        String role = solver.ownName().replaceFirst("\\.py$", "");
        trials.add(new Trial(this, process, solver, role, groups));
      }
      return Trial.runAll(trials);
    }
    Map<String, SolverIdentity> assigned = RequiredSolvers.assign(required.keySet(), solvers);
    assigned.forEach(
        (role, solver) -> trials.add(new Trial(this, process, solver, role, required.get(role))));
    Map<String, Report> reports = new HashMap<>();
    Streams.forEachPair(assigned.keySet().stream(), Trial.runAll(trials).stream(), reports::put);
    return List.of(
        RequiredSolvers.merge(
            required, reports, Lists.transform(solvers, SolverIdentity::ownName)));
  }

  /** Returns the command that shows the right answer to a counterexample. A dialogue has none. */
  public String replayCommand(String file) {
    return Referees.suiteOf(referee.problem()).orElseThrow().replayCommand(file);
  }

  /** Returns whether feedback must not show that group's cases. */
  public boolean isPrivate(String group) {
    return privateGroups.stream()
        .map(RequiredSolvers::suiteGroup)
        .anyMatch(RequiredSolvers.suiteGroup(group)::equals);
  }

  /**
   * Adds what the solver's author should know of how it was built, and of an access that was
   * denied.
   */
  private Report withNotes(Report report, Loaded loaded) {
    List<String> notes = new ArrayList<>(loaded.notes());
    boolean isConfined =
        limits.confinement().isEnforced()
            && loaded.solvers().stream().noneMatch(solver -> solver.program().readable().isEmpty());
    if (isConfined && report.showsDeniedAccess()) {
      notes.add(
          "it was denied an access: a submission may read only its own files and the language's"
              + " runtime, write only in its working folder, and neither use the network nor signal"
              + " other processes");
    }
    return report.withNotes(notes, loaded.runtime());
  }

  private List<SolverIdentity> ofThisProblem(Loaded loaded) throws Fault {
    if (loaded.fault().isPresent()) {
      throw loaded.fault().get();
    }
    List<SolverIdentity> all = loaded.solvers();
    ProblemKind<?> problem = referee.problem();
    List<SolverIdentity> solvers =
        all.stream().filter(identity -> identity.problem() == problem).toList();
    if (solvers.isEmpty() || solvers.size() > MAX_SOLVERS) {
      String other =
          all.stream()
              .map(SolverIdentity::problem)
              .filter(kind -> kind != problem)
              .findFirst()
              .map(kind -> ", but one for " + kind + " (judged by --problem " + kind + ")")
              .orElse("");
      throw new Fault(
          Fault.Kind.DOES_NOT_BUILD,
          "it has "
              + solvers.size()
              + " solvers for "
              + problem
              + other
              + "; it must have from 1 to "
              + MAX_SOLVERS
              + ", which in Java implement "
              + problem.solverType().getName());
    }
    return solvers;
  }
}
