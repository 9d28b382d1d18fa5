package org.tiltyard.runner.internal.process;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;

/**
 * The one way to a solver's process. Solvers of one program share a process, which starts when it
 * is first needed. Not thread-safe.
 */
public final class SolverProcesses implements AutoCloseable {
  /** What the processes are for. Only a JVM is started differently for each. */
  public enum Purpose {
    ANSWERING,
    /** Calls wait for the JIT compiler, which would otherwise be at work when the time is taken. */
    TIMING,
    COUNTING
  }

  private final ResourceLimits limits;
  private final Purpose purpose;
  private final Map<Program, SolverProcess> processes = new HashMap<>();

  public SolverProcesses(ResourceLimits limits, Purpose purpose) {
    this.limits = limits;
    this.purpose = purpose;
  }

  public SolverProcess of(Program program) {
    return processes.computeIfAbsent(program, first -> new SolverProcess(program, limits, purpose));
  }

  /** Returns the solver's process, at the beginning of a case with that time limit. */
  public SolverProcess beginCase(SolverIdentity solver, Duration limit) throws Fault {
    SolverProcess process = of(solver.program());
    if (!process.isUsing(solver)) {
      process.use(solver);
    }
    process.beginCase(limit);
    return process;
  }

  /** Ends the processes. Any that is needed again starts anew. */
  @Override
  public void close() {
    processes.values().forEach(SolverProcess::close);
  }
}
