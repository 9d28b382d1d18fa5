package org.tiltyard.jump;

import org.tiltyard.api.TiltSolver;
import org.tiltyard.contract.TiltSolverContract;
import org.tiltyard.model.Limits;

class PlainJumpSolverTest extends TiltSolverContract {
  @Override
  protected TiltSolver solver() {
    return new PlainJumpSolver();
  }

  @Override
  protected long latestTime() {
    return Limits.MAX_TIME;
  }
}
