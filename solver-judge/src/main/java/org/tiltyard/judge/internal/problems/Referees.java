package org.tiltyard.judge.internal.problems;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.judge.internal.QuestionReferee;
import org.tiltyard.judge.internal.Referee;
import org.tiltyard.judge.internal.Suite;
import org.tiltyard.judge.internal.chase.ChaseReferee;
import org.tiltyard.judge.internal.route.RouteSuite;
import org.tiltyard.judge.internal.tilt.TiltSuite;

/** Finds each problem's referee. */
public final class Referees {
  private Referees() {}

  /** Returns none for the chase, which is a dialogue and has a referee of its own. */
  public static Optional<Suite<?, ?>> suiteOf(ProblemKind<?> problem) {
    return Stream.<Suite<?, ?>>of(new TiltSuite(), new RouteSuite())
        .filter(suite -> suite.type().kind() == problem)
        .findAny();
  }

  /** Takes the instructor's own cases, each as a line of JSON. */
  public static Referee of(ProblemKind<?> problem, long seed, List<String> extraCases) {
    return suiteOf(problem)
        .<Referee>map(suite -> QuestionReferee.of(suite, seed, extraCases))
        .orElseGet(() -> new ChaseReferee(seed));
  }
}
