package org.tiltyard.judge.internal;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.process.OperationBudget;
import org.tiltyard.runner.internal.process.Program;
import org.tiltyard.runner.internal.process.SolverIdentity;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.process.TimeUsed;

/**
 * One solver's way through a suite. It counts the cases, and keeps a solver that hangs or dies
 * again and again from taking minutes: once that has happened too often, the remaining cases fail
 * unrun.
 *
 * <p>Too often means 3 time-outs in a group (1 in {@code scale}), 8 time-outs in all, or 20
 * restarts.
 */
public final class Trial {
  /** The asking of one case. It returns if the solver passes. */
  public interface Task {
    void run(SolverProcess solver) throws Fault;
  }

  /** Why the remaining cases are not run, and the verdict that they get. */
  private record GivingUp(Verdict verdict, String after) {}

  /** The case that a group's result tells of. */
  private record Failure(Fault fault, int number, String printed) {}

  private static final Duration TIME_IN_ALL = Duration.ofMinutes(2);
  private static final int TIME_OUTS_IN_A_GROUP = 3;
  private static final int MAX_TIME_OUTS = 8;
  private static final int MAX_RESTARTS = 20;

  private final Judge judge;
  private final SolverProcess solver;
  private final SolverIdentity identity;
  private final List<String> groups;

  /** The operations that a case may take, in the groups that have such a limit. */
  private final Map<String, Long> budgets = new HashMap<>();

  /** What the finished groups used. Counted groups have limits of their own, and are left out. */
  private TimeUsed usedSoFar = TimeUsed.NONE;

  private boolean isPrivate;

  private int timeOuts;
  private int restarts;
  private boolean isCounting;
  private Optional<GivingUp> givenUp = Optional.empty();

  /** Takes the name that the assignment knows the solver by, and the groups that it must pass. */
  Trial(
      Judge judge,
      SolverProcess solver,
      SolverIdentity identity,
      String role,
      List<String> groups) {
    this.judge = judge;
    this.solver = solver;
    this.identity = identity;
    this.groups = groups;
    for (Map.Entry<String, Map<Program.Kind, Long>> group : judge.budgets().entrySet()) {
      Long budget = group.getValue().get(solver.program().kind());
      if (budget != null && RequiredSolvers.appliesTo(group.getKey(), role)) {
        budgets.put(RequiredSolvers.suiteGroup(group.getKey()), budget);
      }
    }
  }

  /**
   * Returns a report for each solver of one submission. The open groups of every solver come before
   * any private group, so nothing that the feedback shows was made after a private case was seen.
   */
  static List<Report> runAll(List<Trial> trials) {
    List<Report> open = trials.stream().map(Trial::runPart).toList();
    boolean hasTimeOut = open.stream().anyMatch(Report::hasTimeOut);
    List<Report> reports = new ArrayList<>();
    for (int at = 0; at < trials.size(); at++) {
      reports.add(trials.get(at).finish(open.get(at), hasTimeOut));
    }
    return reports;
  }

  /** Adds the private groups. If the whole trial will be repeated, they wait for that. */
  private Report finish(Report open, boolean afterTimeOut) {
    List<GroupResult> results = new ArrayList<>(open.groups());
    if (groups.stream().anyMatch(this::runsLast)) {
      isPrivate = true;
      if (afterTimeOut && judge.stopsAtTimeOut()) {
        givenUp = Optional.of(new GivingUp(Verdict.TLE, "a time-out"));
      }
      results.addAll(runPart().groups());
    }
    results.replaceAll(result -> judge.isPrivate(result.name()) ? result.withoutDetails() : result);
    results.sort(Comparator.comparingInt(result -> groups.indexOf(result.name())));
    return open.withGroups(results);
  }

  /** Runs the open groups, or the private ones once their turn has come. */
  private Report runPart() {
    List<String> part = groups.stream().filter(group -> runsLast(group) == isPrivate).toList();
    try {
      solver.beginTurn();
      solver.use(identity);
    } catch (Fault fault) {
      return Report.withoutCases(name(), part, fault, solver.printed());
    }
    return judge.referee().judge(this, part);
  }

  private boolean runsLast(String group) {
    return judge.isPrivate(group) && !judge.referee().groupsShareCases();
  }

  public String name() {
    return identity.name();
  }

  public SolverProcess solver() {
    return solver;
  }

  /** Returns whether a wrong case is worth shrinking. A private one is never shown. */
  public boolean mayShrink() {
    return givenUp.isEmpty() && !isPrivate;
  }

  /** Runs a group. */
  public GroupResult run(String group, List<Task> cases) {
    Long limit = budgets.get(group);
    if (limit == null) {
      return runCases(group, cases);
    }
    OperationBudget budget = new OperationBudget(limit);
    solver.setBudget(budget);
    isCounting = true;
    GroupResult result = runCases(group, cases);
    isCounting = false;
    solver.setBudget(null);

    return result.verdict() == Verdict.AC && result.declined() == 0
        ? result.withDetail(budget.summary())
        : result;
  }

  private GroupResult runCases(String group, List<Task> cases) {
    int timeOutsAllowed = group.equals(Suite.SCALE) ? 1 : TIME_OUTS_IN_A_GROUP;
    solver.beginTurn();
    TimeUsed atStart = solver.used();
    Failure first = null;
    int passed = 0;
    int declined = 0;
    int tooSlow = 0;
    int timeOutsBefore = timeOuts;
    int next = 0;
    for (; next < cases.size() && givenUp.isEmpty() && tooSlow < timeOutsAllowed; next++) {
      try {
        cases.get(next).run(solver);
        solver.endCase();
        passed++;
      } catch (Fault fault) {
        if (first == null
            || (first.fault.verdict() == Verdict.NA && fault.verdict() != Verdict.NA)
            || (judge.stopsAtTimeOut() && fault.kind().isTimeOut())) {
          first = new Failure(fault, next + 1, solver.printed());
        }
        declined += fault.verdict() == Verdict.NA ? 1 : 0;
        tooSlow +=
            fault.kind() == Fault.Kind.OUT_OF_TURN
                ? timeOutsAllowed
                : fault.verdict() == Verdict.TLE ? 1 : 0;
        count(fault);
      }
      checkTimeInAll(solver.used().minus(atStart));
    }
    solver.beginTurn();
    if (!isCounting) {
      usedSoFar = usedSoFar.plus(solver.used().minus(atStart));
    }
    Verdict verdict = Verdict.AC;
    String detail = "";
    String printed = "";
    boolean timedOut = timeOuts > timeOutsBefore;
    if (first != null && first.fault.verdict() != Verdict.NA) {
      verdict = first.fault.verdict();
      detail = "case " + first.number + ": " + first.fault.explanation();
      printed = first.printed;
    } else if (next < cases.size() && givenUp.isPresent()) {
      verdict = givenUp.get().verdict;
      detail = "not run, after " + givenUp.get().after;
      timedOut = verdict == Verdict.TLE;
    } else if (first != null) {
      verdict = passed == 0 ? Verdict.NA : Verdict.AC;
      detail =
          (passed == 0 ? "" : declined + " declined: ")
              + first.fault.explanation().replace("it declines this case, because ", "");
    }
    double seconds = solver.used().minus(atStart).processor().toMillis() / 1e3;
    return new GroupResult(
        group, verdict, passed, cases.size(), detail, printed, seconds, declined, timedOut);
  }

  private void count(Fault fault) {
    timeOuts += fault.kind().isTimeOut() ? 1 : 0;
    restarts += solver.needsRestart() ? 1 : 0;
    if (timeOuts >= (judge.stopsAtTimeOut() ? 1 : MAX_TIME_OUTS)) {
      givenUp = Optional.of(new GivingUp(Verdict.TLE, timeOuts + " time-outs"));
    } else if (restarts >= MAX_RESTARTS) {
      givenUp =
          Optional.of(
              new GivingUp(fault.verdict(), "it had to be restarted " + restarts + " times"));
    }
  }

  private void checkTimeInAll(TimeUsed inThisGroup) {
    Duration limit = solver.scaled(TIME_IN_ALL);
    if (!isCounting && usedSoFar.plus(inThisGroup).exceeds(limit)) {
      givenUp = Optional.of(new GivingUp(Verdict.TLE, limit.toSeconds() + " s in all"));
    }
  }
}
