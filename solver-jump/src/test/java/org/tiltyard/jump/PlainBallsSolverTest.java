package org.tiltyard.jump;

import org.tiltyard.api.BallsSolver;
import org.tiltyard.contract.BallsSolverContract;
import org.tiltyard.model.Limits;

class PlainBallsSolverTest extends BallsSolverContract {
  @Override
  protected BallsSolver solver() {
    return new PlainBallsSolver();
  }

  @Override
  protected long latestTime() {
    return Limits.MAX_TIME;
  }
}
