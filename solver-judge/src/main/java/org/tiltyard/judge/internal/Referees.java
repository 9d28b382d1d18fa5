package org.tiltyard.judge.internal;

import java.util.List;
import java.util.Optional;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.runner.internal.problem.ProblemPart;

/** One problem's part in the judge. For a question and its answer that is a {@link Suite}. */
public interface Referees extends ProblemPart {
  /** Takes the instructor's own cases, each as a line of JSON. */
  Referee referee(long seed, List<String> extraCases);

  static Referee of(ProblemKind<?> problem, long seed, List<String> extraCases) {
    return ProblemPart.require(Referees.class, problem, "judged").referee(seed, extraCases);
  }

  /** Returns none for a dialogue. */
  static Optional<Suite<?, ?>> suiteOf(ProblemKind<?> problem) {
    return ProblemPart.find(Referees.class, problem)
        .filter(Suite.class::isInstance)
        .map(suite -> (Suite<?, ?>) suite);
  }
}
