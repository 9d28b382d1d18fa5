package org.tiltyard.compare.internal.timing;

import org.tiltyard.compare.internal.experiment.Workload;
import org.tiltyard.runner.internal.process.SolverIdentity;

/** What one time is of: a solver on a workload, by one method of the benchmark. */
public record Trial(SolverIdentity solver, Workload workload, String method) {
  public boolean isPrepared() {
    return method.equals(Workload.PREPARED);
  }
}
