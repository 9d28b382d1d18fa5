package org.tiltyard.app.internal.tilt;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.function.Supplier;
import org.tiltyard.model.Cell;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.reference.Trajectory;

/**
 * All that {@code solve} has to say of one problem. Its text and its JSON both come from this.
 *
 * @param moments the further times that were asked about
 * @param reference gives the right trajectory, which is worked out only if it is needed
 */
public record TiltResult(
    TiltProblem problem,
    List<Attempt> attempts,
    boolean sideBySide,
    boolean explained,
    List<Moment> moments,
    Supplier<Trajectory> reference) {
  /** A further time, with the one solver's answer, or the reference's when several are compared. */
  public record Moment(long time, Cell position) {}

  public TiltResult(
      TiltProblem problem,
      List<Attempt> attempts,
      boolean sideBySide,
      boolean explained,
      List<Moment> moments) {
    this(
        problem,
        attempts,
        sideBySide,
        explained,
        moments,
        Suppliers.memoize(() -> Trajectory.of(problem)));
  }

  public Trajectory trajectory() {
    return reference.get();
  }

  /** Returns the one solver's answer, or the reference's when several are compared. */
  public Cell position() {
    return !sideBySide && attempts.get(0) instanceof Attempt.Answered answer
        ? answer.position()
        : trajectory().end();
  }

  /** Returns who is wrong. A plain run does not pay for the reference, and so names no one. */
  public List<String> wrongSolvers() {
    boolean hasReference = sideBySide || explained || !moments.isEmpty();
    return attempts.stream()
        .filter(attempt -> hasReference && isWrong(attempt))
        .map(Attempt::solver)
        .toList();
  }

  public boolean isWrong(Attempt attempt) {
    return attempt instanceof Attempt.Answered answer
        ? !answer.position().equals(trajectory().end())
        : attempt instanceof Attempt.Crashed;
  }
}
