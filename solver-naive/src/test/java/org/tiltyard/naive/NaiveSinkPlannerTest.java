package org.tiltyard.naive;

import org.tiltyard.api.SinkPlanner;
import org.tiltyard.contract.SinkPlannerContract;

class NaiveSinkPlannerTest extends SinkPlannerContract {
  @Override
  protected SinkPlanner planner() {
    return new NaiveSinkPlanner();
  }
}
