package org.tiltyard.judge.internal;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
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
  /** A case. It returns if the solver passes. */
  public interface Case {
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

  /** What the process had used before, and since then in counting, which has limits of its own. */
  private TimeUsed usedBefore;

  private int timeOuts;
  private int restarts;
  private boolean isCounting;
  private Optional<GivingUp> givenUp = Optional.empty();

  Trial(SolverProcess solver, String name, Map<String, Long> budgets, boolean stopsAtTimeOut) {
    this.budgets = budgets;
    this.solver = solver;
    this.name = name;
    this.stopsAtTimeOut = stopsAtTimeOut;
    usedBefore = solver.used();
  }

  public String name() {
    return name;
  }

  public SolverProcess solver() {
    return solver;
  }

  boolean isGivenUp() {
    return givenUp.isPresent();
  }

  /**
   * Runs the open groups, then the shrinking, and then the private groups. Their child ends after
   * them, since what it remembers could show in a print. Returns the results in the order of the
   * groups.
   */
  public List<GroupResult> runGroups(
      List<String> groups,
      Set<String> privateGroups,
      Function<String, GroupResult> runGroup,
      Runnable shrinking) {
    Map<String, GroupResult> results = new HashMap<>();
    groups.stream()
        .filter(group -> !privateGroups.contains(group))
        .forEach(group -> results.put(group, runGroup.apply(group)));
    if (!isGivenUp()) {
      shrinking.run();
    }
    groups.stream()
        .filter(privateGroups::contains)
        .forEach(group -> results.put(group, runGroup.apply(group).withoutDetails()));
    if (!privateGroups.isEmpty()) {
      solver.close();
    }
    return groups.stream().map(group -> requireNonNull(results.get(group))).toList();
  }

  /**
   * Runs a group.
   *
   * @param timeOutsAllowed after this many the rest of the group fails unrun
   */
  public GroupResult run(String group, List<? extends Case> cases, int timeOutsAllowed) {
    Long limit = budgets.get(group);
    if (limit == null) {
      return runCases(group, cases, timeOutsAllowed);
    }
    OperationBudget budget = new OperationBudget(limit);
    TimeUsed before = solver.used();
    solver.setBudget(budget);
    isCounting = true;
    GroupResult result = runCases(group, cases, timeOutsAllowed);
    isCounting = false;
    solver.setBudget(null);
    usedBefore = usedBefore.plus(solver.used().minus(before));
    return result.verdict() == Verdict.AC ? result.withDetail(budget.summary()) : result;
  }

  private GroupResult runCases(String group, List<? extends Case> cases, int timeOutsAllowed) {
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
      checkTimeInAll();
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

  private void checkTimeInAll() {
    Duration limit = solver.scaled(TIME_IN_ALL);
    if (!isCounting && solver.used().minus(usedBefore).exceeds(limit)) {
      givenUp = Optional.of(new GivingUp(Verdict.TLE, limit.toSeconds() + " s in all"));
    }
  }
}
