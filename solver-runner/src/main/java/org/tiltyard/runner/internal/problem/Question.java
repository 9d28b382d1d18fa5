package org.tiltyard.runner.internal.problem;

import java.util.Optional;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.process.SolverProcess;

/** A problem as a value and as it is sent, and a right answer, which stays in this process. */
public record Question<P, A>(ProblemType<P, A> type, P problem, String json, A right) {
  /** Checks the line of a solver that is held only to what it promises. */
  public Reply<P, A> check(String line, SolverProcess solver) throws Fault {
    return check(line, solver, true);
  }

  /**
   * Reads and checks the line that a solver answered.
   *
   * @throws Fault if the solver declines, or is a plain program that printed something else
   */
  public Reply<P, A> check(String line, SolverProcess solver, boolean allowsInexact) throws Fault {
    Reply<P, A> reply = read(line, solver, allowsInexact);
    if (reply.isWrong()) {
      solver.requireNoFurtherLine();
    }
    return reply;
  }

  private Reply<P, A> read(String line, SolverProcess solver, boolean allowsInexact) throws Fault {
    try {
      return replyOf(type.readAnswer(line, problem, solver.program().hosted()), allowsInexact);
    } catch (Fault fault) {
      if (fault.kind() == Fault.Kind.NOT_AN_ANSWER && !solver.program().hosted()) {
        throw solver.endOutOfStep(fault.detail());
      }
      if (fault.verdict() != Verdict.WA) {
        throw fault;
      }
      return new Reply<>(this, Optional.empty(), fault.explanation());
    }
  }

  public Reply<P, A> replyOf(A answer, boolean allowsInexact) {
    return new Reply<>(
        this, Optional.of(answer), type.mistakeIn(this, answer, allowsInexact).orElse(""));
  }
}
