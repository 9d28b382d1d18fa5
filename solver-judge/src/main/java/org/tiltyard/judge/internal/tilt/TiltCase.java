package org.tiltyard.judge.internal.tilt;

import java.time.Duration;
import java.util.List;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.model.Cell;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.reference.Trajectory;

/** Problems that share one time limit. Most cases have one. Their answers stay in this process. */
record TiltCase(List<Question> questions, Duration limit) {
  private static final Duration USUAL_LIMIT = Duration.ofSeconds(1);

  /** A problem, as a value and as it is sent, and its answer. */
  record Question(TiltProblem problem, String json, Cell answer) {
    static Question of(TiltProblem problem) {
      return new Question(problem, ProblemJson.of(problem), Trajectory.of(problem).end());
    }
  }

  static TiltCase of(TiltProblem problem) {
    return of(List.of(problem), USUAL_LIMIT);
  }

  static TiltCase of(List<TiltProblem> problems, Duration limit) {
    return new TiltCase(problems.stream().map(Question::of).toList(), limit);
  }
}
