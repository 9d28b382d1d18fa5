package org.tiltyard.naive;

import org.tiltyard.api.RoutePlanner;
import org.tiltyard.contract.RoutePlannerContract;

class NaivePlannerTest extends RoutePlannerContract {
  @Override
  protected RoutePlanner planner() {
    return new NaivePlanner();
  }

  @Override
  protected boolean breaksTies() {
    return true;
  }
}
