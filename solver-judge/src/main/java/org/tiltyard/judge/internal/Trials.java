package org.tiltyard.judge.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.process.SolverIdentity;
import org.tiltyard.runner.internal.process.SolverProcess;

/**
 * Takes the solvers of one submission through their groups. The open groups of every solver come
 * before any private group, so nothing that the feedback shows was made after a private case was
 * seen.
 */
final class Trials {
  /**
   * One solver, the name that the assignment knows it by, and the groups of the suite that it must
   * pass.
   */
  record Task(SolverIdentity identity, String role, List<String> groups) {}

  private final Judge judge;
  private final SolverProcess process;

  Trials(Judge judge, SolverProcess process) {
    this.judge = judge;
    this.process = process;
  }

  /** Returns a report for each task. */
  List<Report> run(List<Task> tasks) {
    Predicate<String> runsLast =
        group -> judge.isPrivate(group) && !judge.referee().groupsShareCases();
    List<Trial> trials = tasks.stream().map(this::trialOf).toList();
    List<Report> open = new ArrayList<>();
    for (int at = 0; at < tasks.size(); at++) {
      open.add(run(tasks.get(at), trials.get(at), runsLast.negate()));
    }
    boolean willBeRepeated = judge.stopsAtTimeOut() && open.stream().anyMatch(Report::hasTimeOut);
    List<Report> reports = new ArrayList<>();
    for (int at = 0; at < tasks.size(); at++) {
      Task task = tasks.get(at);
      List<GroupResult> results = new ArrayList<>(open.get(at).groups());
      if (task.groups().stream().anyMatch(runsLast)) {
        trials.get(at).beginPrivateGroups(willBeRepeated);
        results.addAll(run(task, trials.get(at), runsLast).groups());
      }
      results.replaceAll(
          result -> judge.isPrivate(result.name()) ? result.withoutDetails() : result);
      results.sort(Comparator.comparingInt(result -> task.groups().indexOf(result.name())));
      reports.add(open.get(at).withGroups(results));
    }
    return reports;
  }

  private Report run(Task task, Trial trial, Predicate<String> chosen) {
    List<String> groups = task.groups().stream().filter(chosen).toList();
    try {
      process.beginTurn();
      process.use(task.identity());
    } catch (Fault fault) {
      return Report.withoutCases(task.identity().name(), groups, fault, process.printed());
    }
    return judge.referee().judge(trial, groups);
  }

  private Trial trialOf(Task task) {
    Map<String, Long> allowed = new HashMap<>();
    judge
        .budgets()
        .forEach(
            (group, byLanguage) -> {
              Long budget = byLanguage.get(process.program().kind());
              if (budget != null && RequiredSolvers.appliesTo(group, task.role())) {
                allowed.put(RequiredSolvers.suiteGroup(group), budget);
              }
            });
    return new Trial(process, task.identity().name(), allowed, judge.stopsAtTimeOut());
  }
}
