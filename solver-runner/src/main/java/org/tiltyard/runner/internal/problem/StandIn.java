package org.tiltyard.runner.internal.problem;

import java.time.Duration;
import org.tiltyard.api.DeclinedException;
import org.tiltyard.api.Solver;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.process.Program;
import org.tiltyard.runner.internal.process.SolverIdentity;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.process.SolverProcesses;

/** A Java solver that passes each call on to a solver in another language and another process. */
public abstract class StandIn implements Solver {
  private static final Duration LIMIT = Duration.ofSeconds(30);

  protected static final String BECAUSE = ", because ";

  protected final SolverIdentity solver;
  private final SolverProcesses processes;

  /** Something to ask of the other process. */
  protected interface Call<T> {
    T make(SolverProcess process) throws Fault;
  }

  protected StandIn(SolverIdentity solver, SolverProcesses processes) {
    this.solver = solver;
    this.processes = processes;
  }

  protected static String reasonIn(String refusal) {
    return refusal.replaceFirst("^.*?" + BECAUSE, "");
  }

  @Override
  public final String name() {
    return solver.ownName();
  }

  @Override
  public final String description() {
    return (solver.program().hosted() ? "a function" : "a program") + ", in a process of its own";
  }

  protected final <T> T ask(Call<T> call) {
    synchronized (processes) {
      try {
        return call.make(processes.beginCase(solver, LIMIT));
      } catch (Fault fault) {
        if (fault.verdict() == Verdict.NA) {
          throw new DeclinedException(reasonIn(fault.explanation()));
        }
        if (fault.kind() == Fault.Kind.NOT_AN_ANSWER && !solver.program().hosted()) {
          throw new IllegalStateException(
              processes.of(solver.program()).endOutOfStep(fault.detail()).explanation());
        }
        throw new IllegalStateException(
            (solver.program().kind() == Program.Kind.PYTHON ? "in Python, " : "")
                + fault.explanation());
      } finally {
        processes.of(solver.program()).printed().lines().forEach(System.err::println);
      }
    }
  }
}
