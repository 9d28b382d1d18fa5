package org.tiltyard.runner.internal;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.Enums;
import com.google.common.base.Stopwatch;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.internal.Figures;

/**
 * A solver behind a process boundary. One child serves case after case, and is replaced after any
 * fault that may have left it unsound. Its start-up is not charged to a case. Not thread-safe.
 */
public final class SolverProcess implements AutoCloseable {
  private static final Duration START_UP = Duration.ofSeconds(10);
  private static final Duration READING = Duration.ofSeconds(20);

  /** What a solver said, and how long one call took. */
  public record Timed(String answer, double seconds) {}

  /** A solver that a program holds. */
  public record Entry(ProblemKind<?> problem, String name) {}

  private final Program program;
  private final Confinement confinement;
  private final Printout printout = new Printout();
  private List<Entry> entries = List.of();
  private @Nullable Entry chosen;
  private @Nullable Child child;
  private Duration caseLimit = Duration.ZERO;
  private Duration timeLeft = Duration.ZERO;

  public SolverProcess(Program program, Confinement confinement) {
    this.program = program;
    this.confinement = confinement;
  }

  /** Starts the program, and returns the solvers in it. */
  public List<Entry> discover() throws Fault {
    running();
    return entries;
  }

  public void use(Entry entry) throws Fault {
    Child running = running();
    chosen = entry;
    if (program.hosted()) {
      running.send(Wire.USE + " " + entry.problem() + " " + entry.name());
      await(scaled(START_UP), "to start");
    }
  }

  /** Returns a limit as it applies to this program. */
  public Duration scaled(Duration limit) {
    return Duration.ofNanos(
        (long) (limit.toNanos() * confinement.timeFactor() * program.slowness()));
  }

  /** Begins a case. The calls until the next one share its time limit. */
  public void beginCase(Duration limit) throws Fault {
    running();
    printout.clear();
    caseLimit = scaled(limit);
    timeLeft = caseLimit;
  }

  /** Ends a case that went well so far. */
  public void endCase() throws Fault {
    if (program.hosted() && child != null && child.hasDescendants()) {
      close();
      throw new Fault(Verdict.RTE, "it left another process running; end it before returning");
    }
  }

  /** Returns what the solver printed during the case. */
  public String printed() {
    return printout.text();
  }

  /** Returns whether the last fault cost the child its life. */
  public boolean needsRestart() {
    return child == null;
  }

  /**
   * Asks about a problem, given as JSON. Reading it is not charged to a hosted solver.
   *
   * @param reader makes a value of the answer, or throws {@link IllegalArgumentException}
   * @param shape what an answer looks like, for the message
   */
  <T> T solve(String problem, Function<String, T> reader, String shape) throws Fault {
    if (program.hosted()) {
      running().send(Wire.SOLVE + " " + problem);
      await(scaled(READING), "to read the problem");
    } else {
      running().send(problem);
    }
    String answer = awaitInCase();
    try {
      return reader.apply(answer);
    } catch (IllegalArgumentException unreadable) {
      String fault =
          "it answered " + Ascii.truncate(answer, 100, "...") + ", which is not " + shape;
      if (program.hosted()) {
        throw new Fault(Verdict.WA, fault);
      }
      // Its later lines would be taken for the answers to later problems.
      close();
      throw new Fault(Verdict.WA, fault + "; debug output belongs on standard error");
    }
  }

  /** Has a Java solver answer a problem, given as JSON, and time itself. */
  public Timed time(String problem) throws Fault {
    String reply = ask(Wire.TIME + " " + problem);
    return new Timed(Wire.argumentOf(reply), Long.parseLong(Wire.wordOf(reply)) / 1e9);
  }

  /** Sends a host a request, and returns its reply. */
  @CanIgnoreReturnValue
  public String ask(String request) throws Fault {
    running().send(request);
    return awaitInCase();
  }

  private String awaitInCase() throws Fault {
    Stopwatch watch = Stopwatch.createStarted();
    String answer = receive(timeLeft).orElseThrow(() -> timeOut(caseLimit, "for one case"));
    timeLeft = timeLeft.minus(watch.elapsed());
    return answer;
  }

  @CanIgnoreReturnValue
  private String await(Duration limit, String purpose) throws Fault {
    return receive(limit).orElseThrow(() -> timeOut(limit, purpose));
  }

  private Fault timeOut(Duration limit, String purpose) {
    close();
    String hint =
        program.hosted() ? "" : "; does it answer each line, and flush, before it reads the next?";
    return new Fault(
        Verdict.TLE,
        "it took over " + Figures.duration(limit.toMillis() / 1e3) + " " + purpose + hint);
  }

  private Optional<String> receive(Duration limit) throws Fault {
    Optional<String> line;
    try {
      line = requireNonNull(child).receive(limit);
    } catch (Fault fault) {
      close();
      throw fault;
    }
    if (line.isEmpty() || !program.hosted()) {
      return line;
    }
    String text = Wire.textOf(line.get());
    Verdict verdict = Enums.getIfPresent(Verdict.class, Wire.wordOf(line.get())).or(Verdict.AC);
    if (verdict == Verdict.AC) {
      return Optional.of(text);
    }
    // An ordinary exception, or a refusal, leaves the child sound.
    if (!text.startsWith("it threw ") && !text.startsWith("not run: ")) {
      close();
    }
    throw new Fault(verdict, text);
  }

  private Child running() throws Fault {
    if (child == null) {
      printout.clear();
      try {
        child = new Child(program, confinement, printout);
      } catch (IOException e) {
        throw new UncheckedIOException(
            new IOException(
                "cannot start "
                    + program.command().get(0)
                    + "; is it installed and on the PATH? "
                    + e.getMessage(),
                e));
      }
      try {
        greet(child);
      } catch (Fault fault) {
        close();
        throw fault;
      }
    }
    return requireNonNull(child);
  }

  private void greet(Child started) throws Fault {
    if (program.plainProblem().isPresent()) {
      // A plain program cannot say that it is ready, so it is asked something first.
      started.send(
          ProblemPart.of(Dialect.class, program.plainProblem().get()).warmUp().orElseThrow());
      await(scaled(START_UP), "to start and answer a first, tiny problem");
      entries =
          List.of(
              new Entry(
                  program.plainProblem().get(),
                  program.command().get(program.command().size() - 1)));
      return;
    }
    entries =
        await(scaled(START_UP), "to start")
            .lines()
            .flatMap(
                line ->
                    ProblemKind.named(Wire.wordOf(line)).stream()
                        .map(kind -> new Entry(kind, Wire.argumentOf(line))))
            .toList();
    if (chosen != null) {
      use(chosen);
    }
  }

  @Override
  public void close() {
    if (child != null) {
      child.end();
      child = null;
    }
  }
}
