package org.tiltyard.web.internal.playground;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.Discovered;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solver;
import org.tiltyard.api.Solvers;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.runner.internal.Confinement;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.process.Program;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.submission.Workspace;

/**
 * One problem's solvers in a child process, asked one question at a time. A solver that overruns
 * its time is ended with the child, and the next question starts another.
 */
public final class SolverQueue implements AutoCloseable {
  private static final Duration LIMIT = Duration.ofSeconds(5);
  private static final long MAX_OPERATIONS = 1_000_000_000;
  private static final ResourceLimits LIMITS = new ResourceLimits(1, 512, Confinement.NONE);

  /** Something to ask of a solver. */
  public interface Question {
    JsonLine ask(SolverProcess solver) throws Fault;
  }

  /** Counting slows a JVM, so the times come from another. */
  private record Children(Workspace workspace, SolverProcess plain, SolverProcess counting) {}

  private final ProblemKind<?> problem;
  private final Solvers solvers;
  private final List<Path> plugins;
  private final ConcurrencyLimit oneAtATime = new ConcurrencyLimit(1);
  private @Nullable Children children;
  private boolean isClosed;

  SolverQueue(ProblemKind<?> problem, Solvers solvers, List<Path> plugins) {
    this.problem = problem;
    this.solvers = solvers;
    this.plugins = plugins;
  }

  List<String> names() {
    return solvers.all(problem.solverType()).stream().map(Discovered::name).toList();
  }

  /**
   * Returns the solver that the commands use unasked. It is our own, so it may run in this process.
   */
  public <S extends Solver> Discovered<S> defaultSolver(ProblemKind<S> kind) {
    return solvers.find(kind.solverType(), kind.defaultSolver());
  }

  /**
   * Returns what waits for the answer of the form's {@code solver}, or else for why it gave none,
   * as {@code failure}.
   */
  public Supplier<JsonLine> ask(Form form, Question question) {
    String name = form.node("solver").asText();
    if (!names().contains(name)) {
      throw new FormError(
          400,
          "solver",
          "there is no such solver; the known ones are " + String.join(", ", names()));
    }
    return () -> oneAtATime.run(() -> askNow(name, question));
  }

  /** Does the same, and adds the {@code operations} for a problem, given as JSON. */
  public Supplier<JsonLine> askAndCount(Form form, String json, Question question) {
    String name = form.node("solver").asText();
    return ask(form, solver -> withCount(question.ask(solver), name, json));
  }

  private JsonLine withCount(JsonLine answer, String name, String json) {
    try {
      SolverProcess counting = ready(requireNonNull(children).counting(), name);
      return answer.with("operations", counting.count(json, MAX_OPERATIONS).operations());
    } catch (Fault fault) {
      return answer.with(
          "uncounted", fault.kind() == Fault.Kind.COUNT_LIMIT ? "over 10^9" : "not counted");
    }
  }

  private synchronized JsonLine askNow(String name, Question question) {
    if (isClosed) {
      throw new FormError(503, "the server is stopping");
    }
    try {
      if (children == null) {
        Workspace workspace = new Workspace(LIMITS);
        Program program = workspace.installedLeniently(plugins);
        children =
            new Children(
                workspace,
                new SolverProcess(
                    problem == ProblemKind.CHASE ? program : program.timing(), LIMITS),
                new SolverProcess(program.counting(), LIMITS));
      }
      return question.ask(ready(children.plain(), name));
    } catch (Fault fault) {
      return new JsonLine()
          .with("failure", fault.explanation())
          .with("declined", fault.kind() == Fault.Kind.DECLINED);
    } catch (IOException | UncheckedIOException e) {
      throw new FormError(500, "cannot start the solvers: " + e.getMessage());
    }
  }

  private SolverProcess ready(SolverProcess process, String name) throws Fault {
    process.use(new SolverProcess.Entry(problem, name));
    process.beginCase(LIMIT);
    return process;
  }

  @Override
  public synchronized void close() {
    isClosed = true;
    if (children != null) {
      children.plain().close();
      children.counting().close();
      children.workspace().close();
    }
  }
}
