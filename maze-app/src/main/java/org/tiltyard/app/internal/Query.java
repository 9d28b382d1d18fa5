package org.tiltyard.app.internal;

import java.util.Optional;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solver;
import org.tiltyard.io.internal.print.JsonLine;

/**
 * One problem as a command puts it to solvers in this process, and how its answers are shown.
 *
 * @param <S> the interface of its solvers
 * @param <A> an answer
 */
public interface Query<S extends Solver, A> {
  ProblemKind<S> kind();

  /** Returns the problem as a line of JSON, for counting in another process. */
  String json();

  /** Returns the solver's own estimate, or 0. */
  default long estimateSteps(S solver) {
    return 0;
  }

  A ask(S solver);

  /** Returns why the answer cannot be right, as far as that shows without the reference. */
  Optional<String> flawIn(A answer);

  /** Returns the reference's answer. */
  A right();

  /** Takes an answer that has no flaw. */
  default boolean agrees(A answer, A right) {
    return answer.equals(right);
  }

  /** Adds the answer's fields. */
  void addTo(JsonLine json, A answer);

  /** Returns the answer for a cell of a table, or for a message. */
  String inBrief(A answer);

  /** Returns the whole answer, on one line. */
  default String inFull(A answer) {
    return inBrief(answer);
  }
}
