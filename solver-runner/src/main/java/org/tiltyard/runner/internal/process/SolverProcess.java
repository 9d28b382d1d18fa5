package org.tiltyard.runner.internal.process;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Enums;
import com.google.common.base.Splitter;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.runner.internal.Counted;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.MachineFault;
import org.tiltyard.runner.internal.ResourceLimits;

/**
 * A solver behind a process boundary. One child serves case after case, and is replaced after any
 * fault that may have left it unsound. Its start-up is not charged to a case. Not thread-safe.
 */
public final class SolverProcess implements AutoCloseable {
  private static final Duration START_UP = Duration.ofSeconds(10);
  private static final Duration READING = Duration.ofSeconds(20);

  /** A line that a plain program prints after its answer is awaited this long. */
  private static final Duration FURTHER_LINE = Duration.ofMillis(200);

  private static final String FOR_A_CASE = "for one case";

  /** What a solver said, and how long one call took. */
  public record Timed(String answer, double seconds) {}

  private final Program program;
  private final ResourceLimits limits;
  private final SolverProcesses.Purpose purpose;

  /** Each child has its own, since an ended child's last lines may arrive after the next began. */
  private CapturedOutput output = new CapturedOutput();

  private List<SolverIdentity> solvers = List.of();
  private String runtime = "";
  private boolean hasAwaitedFurtherLine;

  /**
   * A plain program whose first line is no answer may be a line behind, and fails its next case.
   */
  private Optional<String> flawInFirstLine = Optional.empty();

  private @Nullable SolverIdentity chosen;
  private @Nullable OperationBudget budget;
  private @Nullable ChildProcess child;
  private Duration caseLimit = Duration.ZERO;
  private Instant endOfTurn = Instant.MAX;

  /** What the child had used when the case began, and since then in reading problems. */
  private TimeUsed notCharged = TimeUsed.NONE;

  private TimeUsed usedByEarlierChildren = TimeUsed.NONE;

  SolverProcess(Program program, ResourceLimits limits, SolverProcesses.Purpose purpose) {
    this.purpose = purpose;
    this.program = program;
    this.limits = limits;
  }

  /** Starts the program, and returns the solvers in it. */
  public List<SolverIdentity> discover() throws Fault {
    running();
    return solvers;
  }

  /** Returns what the host said that it runs on, such as "Python 3.11.7", or else nothing. */
  public String runtime() {
    return runtime;
  }

  public void use(SolverIdentity solver) throws Fault {
    // A restart must not load the last solver, which may be the one that cannot be loaded.
    chosen = null;
    ChildProcess running = running();
    if (program.hosted()) {
      running.send(HostMessages.USE + " " + solver.problem() + " " + solver.key());
      await(scaled(START_UP), "to start");
      running.markReady();
    }
    chosen = solver;
  }

  boolean isUsing(SolverIdentity solver) {
    return solver.equals(chosen);
  }

  /** Returns a limit as it applies to this program. */
  public Duration scaled(Duration limit) {
    return Duration.ofNanos(
        (long) (limit.toNanos() * limits.timeFactor() * program.kind().slowness));
  }

  public Program program() {
    return program;
  }

  /**
   * Holds each later case to a budget, or to none. Counting needs another JVM, and so a new child.
   */
  public void setBudget(@Nullable OperationBudget newBudget) {
    if ((budget == null) != (newBudget == null) && program.kind() == Program.Kind.JAVA) {
      close();
    }
    budget = newBudget;
  }

  /**
   * Under a deadline, a group gets a third of the time that is left, so the later groups have some.
   */
  public void beginTurn() {
    Instant now = Instant.now();
    endOfTurn =
        limits
            .deadline()
            .map(end -> now.plus(Duration.between(now, end).dividedBy(3)))
            .orElse(Instant.MAX);
  }

  /** Begins a case. The calls until the next one share its time limit. */
  public void beginCase(Duration limit) throws Fault {
    notCharged = running().used();
    output.clear();
    caseLimit = scaled(budget == null ? limit : limit.multipliedBy(OperationBudget.TIME_FACTOR));
    if (budget != null) {
      budget.beginCase();
    }
  }

  /** Ends a case that went well so far. */
  public void endCase() throws Fault {
    if (program.hosted() && child != null && child.hasStrayProcess()) {
      close();
      throw new Fault(Fault.Kind.STRAY_PROCESS);
    }
  }

  /** Returns all that the program has used so far. */
  public TimeUsed used() {
    return child == null ? usedByEarlierChildren : usedByEarlierChildren.plus(child.used());
  }

  /** Returns what the solver printed during the case. */
  public String printed() {
    return output.text();
  }

  /** Returns whether the last fault ended the child. */
  public boolean needsRestart() {
    return child == null;
  }

  /** Asks about a problem, given as JSON. Reading it is not charged to a hosted solver. */
  public String solve(String problem) throws Fault {
    return budget == null ? answerInTime(problem) : answerWithin(budget, problem);
  }

  private String answerInTime(String problem) throws Fault {
    ChildProcess running = running();
    if (program.hosted()) {
      TimeUsed before = running.used();
      running.send(HostMessages.SOLVE + " " + problem);
      await(scaled(READING), "to read the problem");
      notCharged = notCharged.plus(running.used().minus(before));
    } else {
      running.send(problem);
    }
    String answer = awaitInCase();
    // The child looks at the time only now and then, and an answer just past the limit is late too.
    if (running.used().minus(notCharged).exceeds(caseLimit)) {
      throw timeOut(caseLimit, notCharged, FOR_A_CASE);
    }
    return answer;
  }

  /**
   * Under a budget, counts a problem that needs nothing but the set-up for the maze of this case.
   * The case may then take that much more.
   */
  public void creditSetUp(String problem) throws Fault {
    if (budget != null) {
      budget.credit(countWithin(budget, problem));
    }
  }

  private String answerWithin(OperationBudget allowed, String problem) throws Fault {
    Counted counted = countWithin(allowed, problem);
    allowed.spend(counted);
    return counted.answer();
  }

  private Counted countWithin(OperationBudget allowed, String problem) throws Fault {
    try {
      Counted counted = count(problem, allowed.hardLimit(), Counted.Detail.TOTAL);
      if (counted.doubt() == Counted.Doubt.INCOMPLETE) {
        throw new Fault(Fault.Kind.UNCOUNTABLE);
      }
      return counted;
    } catch (Fault fault) {
      throw fault.kind() == Fault.Kind.COUNT_LIMIT ? allowed.farOver(fault) : fault;
    }
  }

  /** Has a counting process answer a problem, given as JSON, within that many operations. */
  public Counted count(String problem, long limit, Counted.Detail detail) throws Fault {
    return Counted.decode(ask(HostMessages.COUNT + " " + limit + " " + detail + " " + problem));
  }

  /** Has the solver answer a problem, given as JSON. A host times the call itself. */
  public Timed time(String problem) throws Fault {
    if (!program.hosted()) {
      long began = System.nanoTime();
      return new Timed(ask(problem), (System.nanoTime() - began) / 1e9);
    }
    String reply = ask(HostMessages.TIME + " " + problem);
    return new Timed(
        HostMessages.argumentOf(reply), Long.parseLong(HostMessages.wordOf(reply)) / 1e9);
  }

  /**
   * Ends a plain program that printed something besides its answers, since its later lines would be
   * taken for the answers to later problems. Returns the fault to throw.
   */
  public Fault endOutOfStep(String whatItAnswered) {
    close();
    return new Fault(
        Fault.Kind.NOT_AN_ANSWER, whatItAnswered + "\nAny debug output belongs on standard error.");
  }

  /**
   * Throws if a plain program's wrong answer is followed by another line, as debug output that
   * looks like an answer is. That takes a wait, so each child is tested only once.
   */
  public void requireNoFurtherLine() throws Fault {
    if (program.hosted() || child == null || hasAwaitedFurtherLine) {
      return;
    }
    hasAwaitedFurtherLine = true;
    try {
      if (child.receive(START_UP, child.used(), Instant.now().plus(FURTHER_LINE)).isEmpty()) {
        return;
      }
    } catch (Fault silentOrEnded) {
      return;
    }
    throw endOutOfStep("with two lines, of which one is no answer");
  }

  /** Sends a host a request, and returns its reply. */
  @CanIgnoreReturnValue
  public String ask(String request) throws Fault {
    running().send(request);
    return awaitInCase();
  }

  private String awaitInCase() throws Fault {
    if (flawInFirstLine.isPresent()) {
      throw endOutOfStep(flawInFirstLine.get());
    }
    return receive(caseLimit, notCharged)
        .orElseThrow(() -> timeOut(caseLimit, notCharged, FOR_A_CASE));
  }

  @CanIgnoreReturnValue
  private String await(Duration limit, String task) throws Fault {
    TimeUsed before = requireNonNull(child).used();
    return receive(limit, before).orElseThrow(() -> timeOut(limit, before, task));
  }

  private Fault timeOut(Duration limit, TimeUsed since, String task) {
    TimeUsed used = requireNonNull(child).used().minus(since);
    close();
    String hint =
        program.hosted() ? "" : "; does it answer each line, and flush, before it reads the next?";
    return used.isStalled(limit)
        ? new Fault(Fault.Kind.STALLED, used.waited().toSeconds() + " s" + hint)
        : new Fault(Fault.Kind.TIME_LIMIT, Figures.duration(limit.toMillis() / 1e3) + " " + task);
  }

  private Optional<String> receive(Duration limit, TimeUsed since) throws Fault {
    Optional<String> line;
    try {
      line = requireNonNull(child).receive(limit, since, endOfTurn);
    } catch (Fault fault) {
      close();
      throw fault;
    }
    if (line.isEmpty() || !program.hosted()) {
      return line;
    }
    String text = HostMessages.textOf(line.get());
    Fault.Kind kind =
        Enums.getIfPresent(Fault.Kind.class, HostMessages.wordOf(line.get())).orNull();
    if (kind == null) {
      return Optional.of(text);
    }
    if (!kind.leavesHostUsable()) {
      close();
    }
    throw new Fault(kind, text);
  }

  private ChildProcess running() throws Fault {
    if (child == null) {
      try {
        child =
            ChildProcess.ofSolver(
                program, limits, budget == null ? purpose : SolverProcesses.Purpose.COUNTING);
        output = child.output();
        hasAwaitedFurtherLine = false;
      } catch (IOException e) {
        throw new UncheckedIOException(
            new MachineFault(
                "cannot start "
                    + program.command().get(0)
                    + "; is it installed and on the PATH? "
                    + e.getMessage()));
      }
      try {
        awaitReady(child);
      } catch (Fault fault) {
        close();
        throw fault;
      }
    }
    return requireNonNull(child);
  }

  private void awaitReady(ChildProcess started) throws Fault {
    if (program.firstQuestion().isPresent()) {
      Program.FirstQuestion first = program.firstQuestion().get();
      started.send(first.line());
      String line = await(scaled(START_UP), "to start and answer a first, tiny problem");
      flawInFirstLine = first.flawIn().apply(line);
      started.markReady();
      solvers = List.of(SolverIdentity.of(first.problem(), first.solverName(), program, ""));
      return;
    }
    List<SolverIdentity> found = new ArrayList<>();
    for (String line : await(scaled(START_UP), "to start").lines().toList()) {
      if (line.matches(HostMessages.RUNTIME + "[\\w .+-]{1,40}")) {
        runtime = HostMessages.argumentOf(line);
      }
      List<String> parts = Splitter.on('\t').limit(3).splitToList(line);
      ProblemKind.named(parts.get(0))
          .filter(problem -> parts.size() == 3)
          .ifPresent(
              problem ->
                  found.add(SolverIdentity.of(problem, parts.get(2), program, parts.get(1))));
    }
    solvers = found;
    started.markReady();
    SolverIdentity before = chosen;
    if (before != null) {
      try {
        use(before);
      } finally {
        // After a failed restart, the next case must not go to no solver, or to another.
        chosen = before;
      }
    }
  }

  @Override
  public void close() {
    if (child != null) {
      usedByEarlierChildren = used();
      child.end();
      child = null;
    }
  }
}
