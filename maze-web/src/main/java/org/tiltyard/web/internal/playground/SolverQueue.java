package org.tiltyard.web.internal.playground;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.internal.JsonLine;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.submission.Workspace;

/**
 * One problem's solvers in a child process, asked one question at a time. A solver that overruns
 * its time is ended with the child, and the next question starts another.
 */
public final class SolverQueue implements AutoCloseable {
  private static final Duration LIMIT = Duration.ofSeconds(5);
  private static final ResourceLimits LIMITS = new ResourceLimits(1, 512, Optional.empty());

  /** Something to ask of a solver. */
  public interface Question {
    JsonLine ask(SolverProcess solver) throws Fault;
  }

  private final ProblemKind<?> problem;
  private final List<String> names;
  private final List<Path> plugins;
  private final ConcurrencyLimit oneAtATime = new ConcurrencyLimit(1);
  private @Nullable Workspace workspace;
  private @Nullable SolverProcess process;
  private boolean isClosed;

  SolverQueue(ProblemKind<?> problem, List<String> names, List<Path> plugins) {
    this.problem = problem;
    this.names = names;
    this.plugins = plugins;
  }

  /**
   * Returns what waits for the answer of the form's {@code solver}, or else for why it gave none,
   * as {@code failure}.
   */
  public Supplier<JsonLine> ask(Form form, Question question) {
    String name = form.node("solver").asText();
    if (!names.contains(name)) {
      throw new FormError(
          400, "solver", "there is no such solver; the known ones are " + String.join(", ", names));
    }
    return () -> oneAtATime.run(() -> askNow(name, question));
  }

  private synchronized JsonLine askNow(String name, Question question) {
    if (isClosed) {
      throw new FormError(503, "the server is stopping");
    }
    try {
      if (process == null) {
        workspace = new Workspace(LIMITS);
        process = new SolverProcess(workspace.installedLeniently(plugins), LIMITS);
      }
      process.use(new SolverProcess.Entry(problem, name));
      process.beginCase(LIMIT);
      return question.ask(process);
    } catch (Fault fault) {
      return new JsonLine().with("failure", fault.explanation());
    } catch (IOException | UncheckedIOException e) {
      throw new FormError(500, "cannot start the solvers: " + e.getMessage());
    }
  }

  @Override
  public synchronized void close() {
    isClosed = true;
    if (process != null && workspace != null) {
      process.close();
      workspace.close();
    }
  }
}
