package org.tiltyard.web.internal.playground;

import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.tiltyard.api.Discovered;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solver;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.runner.internal.Confinement;
import org.tiltyard.runner.internal.Counted;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.catalog.LoadedPlugins;
import org.tiltyard.runner.internal.problem.CallCounter;
import org.tiltyard.runner.internal.problem.ProblemType;
import org.tiltyard.runner.internal.problem.Question;
import org.tiltyard.runner.internal.problem.Reply;
import org.tiltyard.runner.internal.process.SolverIdentity;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.process.SolverProcesses;

/**
 * One problem's solvers in child processes, asked one question at a time. A solver that overruns
 * its time is ended with the child, and the next question starts another.
 */
public final class SolverQueue implements AutoCloseable {
  private static final Duration LIMIT = Duration.ofSeconds(5);
  private static final long MAX_OPERATIONS = 1_000_000_000;
  private static final ResourceLimits LIMITS = new ResourceLimits(1, 512, Confinement.NONE);

  /** Something to ask of a solver. */
  public interface Call {
    JsonLine ask(SolverProcess solver) throws Fault;
  }

  private final ProblemKind<?> problem;
  private final LoadedPlugins solvers;
  private final ConcurrencyLimit oneAtATime = new ConcurrencyLimit(1);
  private final SolverProcesses plain;

  /** Counting slows a JVM, so the times come from another. */
  private final CallCounter counting = new CallCounter(LIMITS, LIMIT);

  private boolean isClosed;

  SolverQueue(ProblemKind<?> problem, LoadedPlugins solvers) {
    this.problem = problem;
    this.solvers = solvers;
    plain =
        new SolverProcesses(
            LIMITS,
            problem == ProblemKind.CHASE
                ? SolverProcesses.Purpose.ANSWERING
                : SolverProcesses.Purpose.TIMING);
  }

  /** Returns the solvers' names, and the line in which each describes itself. */
  JsonLine offer() {
    List<String> descriptions =
        solvers.solvers().all(problem.solverType()).stream()
            .map(found -> LoadedPlugins.descriptionOf(found.solver()))
            .toList();
    return new JsonLine()
        .with("names", names())
        .with("descriptions", descriptions)
        .with("default", problem.defaultSolver());
  }

  private List<String> names() {
    return solvers.all(problem).stream().map(SolverIdentity::name).toList();
  }

  /**
   * Returns the solver that the commands use unasked. It is our own, so it may run in this process.
   */
  public <S extends Solver> Discovered<S> defaultSolver(ProblemKind<S> kind) {
    return solvers.solvers().find(kind.solverType(), kind.defaultSolver());
  }

  /**
   * Returns what waits for the answer of the form's {@code solver}, or else for why it gave none,
   * as {@code failure}.
   */
  public Supplier<JsonLine> ask(Form form, Call call) {
    SolverIdentity solver = solverOf(form);
    return () -> oneAtATime.run(() -> askNow(solver, call));
  }

  /**
   * Adds the routes that every problem of one question has: {@code file} writes the problem, {@code
   * solve} checks, times and counts a solver, and {@code count} only counts it.
   */
  public <P, A> void addRoutes(
      JsonRoutes api,
      ProblemType<P, A> type,
      Function<Form, P> reader,
      Function<Reply<P, A>, JsonLine> verdict) {
    Function<Form, String> json = reader.andThen(type::write);
    api.post(problem + "/file", form -> new JsonLine().with("text", json.apply(form) + "\n"));
    api.postQueued(
        problem + "/count",
        form -> {
          String question = json.apply(form);
          return ask(form, solver -> withCount(new JsonLine(), solverOf(form), question));
        });
    api.postQueued(
        problem + "/solve",
        form -> {
          P asked = reader.apply(form);
          return ask(
              form,
              solver -> {
                SolverProcess.Timed timed = solver.time(type.write(asked));
                // The reference has no time limit, so it runs only on what a solver has finished.
                Question<P, A> question = type.question(asked);
                JsonLine reply = verdict.apply(question.check(timed.answer(), solver));
                return withCount(
                    reply.with("seconds", timed.seconds()), solverOf(form), question.json());
              });
        });
  }

  /** Returns whether the reply is {@code right}, and as its {@code answer} that or the mistake. */
  public static <A> JsonLine verdict(Reply<?, A> reply, Function<A, String> inBrief) {
    return new JsonLine()
        .with(
            "answer",
            reply.isWrong() ? reply.mistake() : inBrief.apply(reply.answer().orElseThrow()))
        .with("right", !reply.isWrong());
  }

  private SolverIdentity solverOf(Form form) {
    return solvers
        .find(problem, form.node("solver").asText())
        .orElseThrow(
            () ->
                new FormError(
                    400,
                    "solver",
                    "there is no such solver; the known ones are " + String.join(", ", names())));
  }

  private JsonLine withCount(JsonLine answer, SolverIdentity solver, String json) {
    if (!solver.program().kind().isCounted()) {
      return answer.with("uncounted", "not counted");
    }
    try {
      return answer.with(
          "operations",
          counting.count(solver, json, MAX_OPERATIONS, Counted.Detail.TOTAL).operations());
    } catch (Fault fault) {
      return answer.with(
          "uncounted", fault.kind() == Fault.Kind.COUNT_LIMIT ? "over 10^9" : "not counted");
    }
  }

  private synchronized JsonLine askNow(SolverIdentity solver, Call call) {
    if (isClosed) {
      throw new FormError(503, "the server is stopping");
    }
    try {
      return call.ask(plain.beginCase(solver, LIMIT));
    } catch (Fault fault) {
      return new JsonLine()
          .with("failure", fault.explanation())
          .with("declined", fault.kind() == Fault.Kind.DECLINED);
    } catch (UncheckedIOException e) {
      throw new FormError(500, "cannot start the solvers: " + e.getMessage());
    }
  }

  @Override
  public synchronized void close() {
    isClosed = true;
    plain.close();
    counting.close();
  }
}
