package org.tiltyard.judge.internal;

import java.util.List;
import java.util.Set;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.model.TiltProblem;

/** Judges the solvers of one problem on one seeded suite. It is safe to share between threads. */
public interface Referee {
  /** Returns the referee of each problem. This is the one place that a new problem is added. */
  static Referee of(ProblemKind<?> problem, long seed, List<TiltProblem> extraCases) {
    return problem == ProblemKind.CHASE
        ? new ChaseReferee(seed)
        : new TiltReferee(seed, extraCases);
  }

  ProblemKind<?> problem();

  /** Returns the groups that run unless others are asked for, from the easiest on. */
  List<String> usualGroups();

  List<String> allGroups();

  /** Returns text that changes whenever a case or a limit of these groups does. */
  String fingerprint(List<String> groups);

  /**
   * Runs the groups.
   *
   * @param secret the groups whose cases must not be given away
   */
  Report judge(Trial trial, List<String> groups, Set<String> secret);
}
