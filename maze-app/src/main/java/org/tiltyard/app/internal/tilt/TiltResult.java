package org.tiltyard.app.internal.tilt;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.function.Supplier;
import org.tiltyard.model.Cell;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.reference.Trajectory;

/** All that {@code solve} has to say of one problem. Its text and its JSON both come from this. */
public final class TiltResult {
  /** A further time, with the one solver's answer, or the reference's when several are compared. */
  public record Moment(long time, Cell position) {}

  private final TiltProblem problem;
  private final List<Attempt> attempts;
  private final boolean sideBySide;
  private final boolean explained;
  private final List<Moment> moments;
  private final Supplier<Trajectory> trajectory;

  public TiltResult(
      TiltProblem problem,
      List<Attempt> attempts,
      boolean sideBySide,
      boolean explained,
      List<Moment> moments) {
    this.problem = problem;
    this.attempts = attempts;
    this.sideBySide = sideBySide;
    this.explained = explained;
    this.moments = moments;
    this.trajectory = Suppliers.memoize(() -> Trajectory.of(problem));
  }

  public TiltProblem problem() {
    return problem;
  }

  /** Returns the attempts to show side by side, which is none if one solver was asked. */
  public List<Attempt> compared() {
    return sideBySide ? attempts : List.of();
  }

  public boolean explained() {
    return explained;
  }

  /** Returns the further times that were asked about. */
  public List<Moment> moments() {
    return moments;
  }

  public Trajectory trajectory() {
    return trajectory.get();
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
