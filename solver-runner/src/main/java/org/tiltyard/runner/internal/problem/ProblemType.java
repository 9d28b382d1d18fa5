package org.tiltyard.runner.internal.problem;

import com.google.common.base.Ascii;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solver;
import org.tiltyard.io.InputException;
import org.tiltyard.io.TextInput;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.process.SolverIdentity;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.process.SolverProcesses;

/**
 * A problem that is one question and one answer, as tilt and route are. The chase is a dialogue.
 *
 * @param <P> the problem
 * @param <A> an answer to it
 */
public interface ProblemType<P, A> extends ProblemPart {
  /** Returns none for a dialogue. */
  static Optional<ProblemType<?, ?>> of(ProblemKind<?> problem) {
    return ProblemPart.find(ProblemType.class, problem).map(type -> (ProblemType<?, ?>) type);
  }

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

  /** Puts the problem to a solver whose case has begun, and leaves its answer unchecked. */
  default A ask(SolverProcess solver, P problem) throws Fault {
    return readAnswer(solver.solve(write(problem)), problem, solver.program().hosted());
  }

  /** Returns why a plain program's line neither answers nor declines the tiny problem. */
  default Optional<String> flawInTinyAnswer(String line) {
    try {
      readAnswer(line, tinyQuestion().problem(), false);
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

  /** Returns a Java solver that passes its calls on to a solver in another process. */
  default Solver standIn(SolverIdentity solver, SolverProcesses processes) {
    throw new InvalidProblemException(
        "only check, grade and bench take solvers for " + kind() + " that are not in Java");
  }

  /** Returns a sentence on where a solver goes wrong beyond what the judge asks of it. */
  default Optional<String> caveat(String name, SolverIdentity solver, ResourceLimits limits) {
    return Optional.empty();
  }

  static Optional<String> caveatOn(String name, SolverIdentity solver, ResourceLimits limits) {
    return of(solver.problem())
        .filter(type -> !solver.isBuiltIn())
        .flatMap(type -> type.caveat(name, solver, limits));
  }

  default Question<P, A> question(P problem) {
    return new Question<>(this, problem, write(problem), solve(problem));
  }

  default Question<P, A> tinyQuestion() {
    return question(read(TextInput.of("the tiny problem", tiny())).get(0));
  }

  /** Reads an answer that is a JSON object, and takes the shape to ask for if the line is none. */
  static <A> A readObject(String line, String shape, Function<TextInput, A> reader) throws Fault {
    if (!line.strip().startsWith("{")) {
      throw notAnAnswer(line, shape);
    }
    try {
      return reader.apply(TextInput.of("its answer", line));
    } catch (InputException e) {
      throw new Fault(Fault.Kind.WRONG_ANSWER, String.valueOf(e.getMessage()));
    } catch (InvalidProblemException e) {
      throw new Fault(Fault.Kind.WRONG_ANSWER, "the plan is invalid: " + e.getMessage());
    }
  }

  /** Returns the fault of a line that does not have an answer's shape. */
  static Fault notAnAnswer(String line, String shape) {
    return new Fault(
        Fault.Kind.NOT_AN_ANSWER, Ascii.truncate(line, 100, "...") + ", which is not " + shape);
  }
}
