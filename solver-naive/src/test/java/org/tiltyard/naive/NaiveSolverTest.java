package org.tiltyard.naive;

import org.tiltyard.api.TiltSolver;
import org.tiltyard.contract.TiltSolverContract;

class NaiveSolverTest extends TiltSolverContract {
  @Override
  protected TiltSolver solver() {
    return new NaiveSolver();
  }
}
