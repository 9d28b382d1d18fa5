package org.tiltyard.judge.internal.chase;

import java.util.List;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.judge.internal.Referee;
import org.tiltyard.judge.internal.Suite;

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
