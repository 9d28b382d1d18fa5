package org.tiltyard.runner.internal.problem;

import com.google.common.base.Ascii;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.TextInput;
import org.tiltyard.runner.internal.Fault;

/**
 * A problem that is one question and one answer, as tilt and route are. The chase is a dialogue.
 *
 * @param <P> the problem
 * @param <A> an answer to it
 */
public interface ProblemType<P, A> {
  static Optional<ProblemType<?, ?>> of(ProblemKind<?> problem) {
    return Stream.<ProblemType<?, ?>>of(TiltType.INSTANCE, RouteType.INSTANCE)
        .filter(type -> type.kind() == problem)
        .findAny();
  }

  ProblemKind<?> kind();

  /** Returns the problem as a line of JSON. */
  String write(P problem);

  List<P> read(TextInput input);

  /** Returns a problem that any solver answers at once, as a line of JSON. */
  String tiny();

  /**
   * Throws a fault if the line is no answer, or says that the solver declines the problem.
   *
   * @param isFromFunction false for a plain program's line; the fault says what each should give
   */
  A readAnswer(String line, P problem, boolean isFromFunction) throws Fault;

  /** Returns why a plain program's line neither answers nor declines the tiny problem. */
  default Optional<String> flawInTinyAnswer(String line) {
    try {
      readAnswer(line, read(TextInput.of("the tiny problem", tiny())).get(0), false);
      return Optional.empty();
    } catch (Fault fault) {
      return Optional.of(fault)
          .filter(any -> any.kind() == Fault.Kind.NOT_AN_ANSWER)
          .map(Fault::detail);
    }
  }

  /** Returns the reference's answer. */
  A solve(P problem);

  /** Takes whether a solver that does not promise the best answer may give another valid one. */
  Optional<String> mistakeIn(Question<P, A> question, A answer, boolean allowsInexact);

  /** Returns a right answer's cost over the least, which is 1 where answers have no cost. */
  default double costRatio(Question<P, A> question, A answer) {
    return 1;
  }

  default Question<P, A> question(P problem) {
    return new Question<>(this, problem, write(problem), solve(problem));
  }

  /** Returns the fault of a line that does not have an answer's shape. */
  static Fault notAnAnswer(String line, String shape) {
    return new Fault(
        Fault.Kind.NOT_AN_ANSWER, Ascii.truncate(line, 100, "...") + ", which is not " + shape);
  }
}
