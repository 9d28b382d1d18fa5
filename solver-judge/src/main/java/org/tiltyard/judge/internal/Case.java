package org.tiltyard.judge.internal;

import java.time.Duration;
import java.util.List;
import org.tiltyard.runner.internal.problem.ProblemType;
import org.tiltyard.runner.internal.problem.Question;

/** Questions that share one time limit. Most cases have one. */
public record Case<P, A>(List<Question<P, A>> questions, Duration limit) {
  public static <P, A> Case<P, A> of(ProblemType<P, A> type, List<P> problems, Duration limit) {
    return new Case<>(problems.stream().map(type::question).toList(), limit);
  }
}
