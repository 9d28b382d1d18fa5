package org.tiltyard.judge.internal;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.submission.Workspace;

/**
 * Judges every solver of one problem in a submission.
 *
 * @param privateGroups the groups whose cases must not be given away
 * @param stopsAtTimeOut whether the first time-out ends a trial, which will be repeated anyway
 */
public record Judge(
    Referee referee,
    List<String> groups,
    Set<String> privateGroups,
    ResourceLimits limits,
    boolean stopsAtTimeOut) {
  private static final int MAX_SOLVERS = 10;

  public Judge {
    for (String group : Iterables.concat(groups, privateGroups)) {
      checkArgument(
          referee.allGroups().contains(group),
          "there is no group \"%s\"; the known ones are %s",
          group,
          String.join(", ", referee.allGroups()));
    }
  }

  /** Returns this judge for a first try, which a time-out ends. */
  public Judge stoppingAtTimeOut() {
    return new Judge(referee, groups, privateGroups, limits, true);
  }

  /** Builds a submission and judges it. Returns a report for each solver, and at least one. */
  public List<Report> judge(String name, List<Path> parts) throws IOException {
    try (Workspace workspace = new Workspace(limits);
        SolverProcess process = new SolverProcess(workspace.build(parts), limits)) {
      return judge(name, process, entry -> true);
    } catch (Fault fault) {
      return List.of(withoutCases(name, fault, ""));
    }
  }

  /** Judges the wanted solvers of a program. Returns a report for each, and at least one. */
  public List<Report> judge(
      String name, SolverProcess process, Predicate<SolverProcess.Entry> wanted) {
    List<Report> reports = new ArrayList<>();
    try {
      List<SolverProcess.Entry> entries =
          process.discover().stream()
              .filter(entry -> entry.problem() == referee.problem())
              .filter(wanted)
              .toList();
      if (entries.isEmpty() || entries.size() > MAX_SOLVERS) {
        throw new Fault(
            Fault.Kind.DOES_NOT_BUILD,
            "it has "
                + entries.size()
                + " solvers for "
                + referee.problem()
                + process.discover().stream()
                    .filter(wanted)
                    .map(SolverProcess.Entry::problem)
                    .filter(other -> other != referee.problem())
                    .findFirst()
                    .map(other -> ", but one for " + other)
                    .orElse("")
                + "; it must have from 1 to "
                + MAX_SOLVERS
                + ", which implement "
                + referee.problem().solverType().getName());
      }
      for (SolverProcess.Entry entry : entries) {
        process.use(entry);
        reports.add(
            referee.judge(new Trial(process, entry.name(), stopsAtTimeOut), groups, privateGroups));
      }
    } catch (Fault fault) {
      reports.add(withoutCases(name, fault, process.printed()));
    }
    return reports;
  }

  public Report withoutCases(String name, Fault fault, String printed) {
    return Report.withoutCases(name, groups, fault, printed);
  }
}
