package org.tiltyard.judge.internal;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.process.OperationBudget;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.process.TimeUsed;

/**
 * One solver's way through a suite. It counts the cases, and keeps a solver that hangs or dies
 * again and again from taking minutes: once that has happened too often, the remaining cases fail
 * unrun.
 */
public final class Trial {
  /** The asking of one case. It returns if the solver passes. */
  public interface Task {
    void run(SolverProcess solver) throws Fault;
  }

  /** Why the remaining cases are not run, and the verdict that they get. */
  private record GivingUp(Verdict verdict, String after) {}

  private static final Duration TIME_IN_ALL = Duration.ofMinutes(2);
  private static final int MAX_TIME_OUTS = 8;
  private static final int MAX_RESTARTS = 20;

  private final SolverProcess solver;
  private final String name;

  /** The operations that a case may take, in the groups that have such a limit. */
  private final Map<String, Long> budgets;

  private final boolean stopsAtTimeOut;

  /** What the finished groups used. Counted groups have limits of their own, and are left out. */
  private TimeUsed usedSoFar = TimeUsed.NONE;

  private boolean isPrivate;

  private int timeOuts;
  private int restarts;
  private boolean isCounting;
  private Optional<GivingUp> givenUp = Optional.empty();

  Trial(SolverProcess solver, String name, Map<String, Long> budgets, boolean stopsAtTimeOut) {
    this.budgets = budgets;
    this.solver = solver;
    this.name = name;
    this.stopsAtTimeOut = stopsAtTimeOut;
  }

  public String name() {
    return name;
  }

  public SolverProcess solver() {
    return solver;
  }

  private boolean isGivenUp() {
    return givenUp.isPresent();
  }

  /** Returns whether a wrong case is worth shrinking. A private one is never shown. */
  public boolean mayShrink() {
    return !isGivenUp() && !isPrivate;
  }

  /** Begins the private groups. If the whole trial will be repeated, they wait for that. */
  void beginPrivateGroups(boolean willBeRepeated) {
    isPrivate = true;
    if (willBeRepeated) {
      givenUp = Optional.of(new GivingUp(Verdict.TLE, "a time-out"));
    }
  }

  /**
   * Runs a group.
   *
   * @param timeOutsAllowed after this many the rest of the group fails unrun
   */
  public GroupResult run(String group, List<? extends Task> cases, int timeOutsAllowed) {
    Long limit = budgets.get(group);
    if (limit == null) {
      return runCases(group, cases, timeOutsAllowed);
    }
    OperationBudget budget = new OperationBudget(limit);
    solver.setBudget(budget);
    isCounting = true;
    GroupResult result = runCases(group, cases, timeOutsAllowed);
    isCounting = false;
    solver.setBudget(null);

    return result.verdict() == Verdict.AC ? result.withDetail(budget.summary()) : result;
  }

  private GroupResult runCases(String group, List<? extends Task> cases, int timeOutsAllowed) {
    TimeUsed atStart = solver.used();
    GroupResult firstFailure = null;
    int passed = 0;
    int timeOutsBefore = timeOuts;
    int next = 0;
    for (;
        next < cases.size() && !isGivenUp() && timeOuts - timeOutsBefore < timeOutsAllowed;
        next++) {
      try {
        cases.get(next).run(solver);
        solver.endCase();
        passed++;
      } catch (Fault fault) {
        if (firstFailure == null
            || (firstFailure.verdict() == Verdict.NA && fault.verdict() != Verdict.NA)
            || (stopsAtTimeOut && fault.verdict() == Verdict.TLE)) {
          firstFailure =
              new GroupResult(
                  group,
                  fault.verdict(),
                  0,
                  0,
                  (fault.verdict() == Verdict.NA ? "" : "case " + (next + 1) + ": ")
                      + fault.explanation(),
                  solver.printed(),
                  0);
        }
        count(fault);
      }
      checkTimeInAll(solver.used().minus(atStart));
    }
    if (!isCounting) {
      usedSoFar = usedSoFar.plus(solver.used().minus(atStart));
    }
    double seconds = solver.used().minus(atStart).processor().toMillis() / 1e3;
    if (firstFailure != null) {
      return new GroupResult(
          group,
          firstFailure.verdict(),
          passed,
          cases.size(),
          firstFailure.detail(),
          firstFailure.printed(),
          seconds);
    }
    Optional<GivingUp> cause = next < cases.size() ? givenUp : Optional.empty();
    return new GroupResult(
        group,
        cause.map(GivingUp::verdict).orElse(Verdict.AC),
        passed,
        cases.size(),
        cause.map(reason -> "not run, after " + reason.after()).orElse(""),
        "",
        seconds);
  }

  private void count(Fault fault) {
    timeOuts += fault.verdict() == Verdict.TLE ? 1 : 0;
    restarts += solver.needsRestart() ? 1 : 0;
    if (timeOuts >= (stopsAtTimeOut ? 1 : MAX_TIME_OUTS)) {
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
