package org.tiltyard.judge.internal;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.tiltyard.runner.internal.problem.ProblemType;
import org.tiltyard.runner.internal.problem.Question;

/**
 * Questions that share one time limit. Most cases have one.
 *
 * @param setUp a problem as JSON, whose operations a budget allows on top; or none
 */
public record Case<P, A>(List<Question<P, A>> questions, Duration limit, Optional<String> setUp) {
  public static <P, A> Case<P, A> of(ProblemType<P, A> type, List<P> problems, Duration limit) {
    return new Case<>(problems.stream().map(type::question).toList(), limit, Optional.empty());
  }
}
