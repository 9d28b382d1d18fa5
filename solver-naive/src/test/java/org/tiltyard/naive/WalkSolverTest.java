package org.tiltyard.naive;

import org.tiltyard.api.TiltSolver;
import org.tiltyard.contract.TiltSolverContract;
import org.tiltyard.model.Limits;

class WalkSolverTest extends TiltSolverContract {
  @Override
  protected TiltSolver solver() {
    return new WalkSolver();
  }

  @Override
  protected long latestTime() {
    return Limits.MAX_TIME;
  }
}
