package org.tiltyard.runner.internal.problem;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Optional;
import org.tiltyard.runner.internal.Fault;

/**
 * What a solver said to a question.
 *
 * @param answer none if the solver's line could not be read as one
 * @param mistake what is wrong with it, or empty
 */
public record Reply<P, A>(Question<P, A> question, Optional<A> answer, String mistake) {
  public P problem() {
    return question.problem();
  }

  public boolean isWrong() {
    return !mistake.isEmpty();
  }

  @CanIgnoreReturnValue
  public Reply<P, A> requireRight() throws Fault {
    if (isWrong()) {
      throw new Fault(Fault.Kind.WRONG_ANSWER, mistake);
    }
    return this;
  }

  public double costRatio() {
    return answer.map(given -> question.type().costRatio(question, given)).orElse(1.0);
  }
}
