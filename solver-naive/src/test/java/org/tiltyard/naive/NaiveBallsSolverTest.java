package org.tiltyard.naive;

import org.tiltyard.api.BallsSolver;
import org.tiltyard.contract.BallsSolverContract;

class NaiveBallsSolverTest extends BallsSolverContract {
  @Override
  protected BallsSolver solver() {
    return new NaiveBallsSolver();
  }
}
