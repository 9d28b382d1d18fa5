package org.tiltyard.runner.internal.plugin;

import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.tiltyard.api.Discovered;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.runner.internal.Counted;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.process.Program;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.submission.Workspace;

/** Counts the operations of loaded solvers, each call in a child process. */
public final class Counters implements AutoCloseable {
  private static final Duration LIMIT = Duration.ofMinutes(1);

  private final Plugins plugins;
  private final Workspace workspace;
  private final Map<Program, SolverProcess> processes = new HashMap<>();
  private final Program java;

  public Counters(Plugins plugins) throws IOException {
    this.plugins = plugins;
    workspace = new Workspace(Plugins.LIMITS);
    java = workspace.installedLeniently(plugins.paths());
  }

  public Program.Kind kindOf(Discovered<?> solver) {
    return plugins.pythonOf(solver).orElse(java).kind();
  }

  /** Takes the problem as JSON. */
  public Counted count(ProblemKind<?> kind, Discovered<?> solver, String problem) throws Fault {
    Optional<Program> python = plugins.pythonOf(solver);
    SolverProcess process =
        processes.computeIfAbsent(
            python.orElse(java), program -> new SolverProcess(program.counting(), Plugins.LIMITS));
    process.use(
        new SolverProcess.Entry(kind, python.isPresent() ? solver.solver().name() : solver.name()));
    process.beginCase(LIMIT);
    return process.count(problem, Long.MAX_VALUE);
  }

  @Override
  public void close() {
    processes.values().forEach(SolverProcess::close);
    workspace.close();
  }
}
