package org.tiltyard.judge.internal;

import java.util.List;
import org.tiltyard.api.ProblemKind;

/** The chase's part in the judge. */
public final class ChaseSuite implements Suite {
  /** For {@link java.util.ServiceLoader}. */
  public ChaseSuite() {}

  @Override
  public ProblemKind<?> problem() {
    return ProblemKind.CHASE;
  }

  @Override
  public Referee referee(long seed, List<String> extraCases) {
    return new ChaseReferee(seed);
  }
}
