package org.tiltyard.app.internal.tilt;

import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.RepeatingTilts;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.app.internal.Query;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.model.BallsProblem;
import org.tiltyard.model.Cell;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.reference.BallsReference;
import org.tiltyard.reference.Trajectory;

/** Asks where one ball is, under events that may repeat. */
public final class TiltQuery implements Query<TiltSolver, Cell> {
  private final TiltProblem problem;
  private final OptionalLong period;
  private @Nullable Trajectory trajectory;

  public TiltQuery(TiltProblem problem, OptionalLong period) {
    if (period.isPresent()) {
      problem.timeline().checkPeriod(period.getAsLong());
    }
    this.problem = problem;
    this.period = period;
  }

  public TiltProblem problem() {
    return problem;
  }

  public boolean hasPeriod() {
    return period.isPresent();
  }

  /** Returns the way through the events' first round. It is built once, and only if needed. */
  public Trajectory trajectory() {
    if (trajectory == null) {
      trajectory = Trajectory.of(problem);
    }
    return trajectory;
  }

  /** Returns the same question about another time, which the same trajectory answers. */
  public TiltQuery until(long time) {
    TiltQuery other = new TiltQuery(endingAt(time), period);
    other.trajectory = hasPeriod() ? null : trajectory();
    return other;
  }

  private TiltProblem endingAt(long time) {
    return new TiltProblem(problem.maze(), problem.start(), problem.timeline(), time);
  }

  @Override
  public ProblemKind<TiltSolver> kind() {
    return ProblemKind.TILT;
  }

  @Override
  public String json() {
    return ProblemJson.of(problem);
  }

  /** With a period, only the first round is sure to be played. */
  @Override
  public long estimateSteps(TiltSolver solver) {
    boolean hasRounds = period.isPresent() && period.getAsLong() < problem.endTime();
    return solver.estimateSteps(hasRounds ? endingAt(period.getAsLong()) : problem).orElse(0);
  }

  @Override
  public Cell ask(TiltSolver solver) {
    return period.isPresent()
        ? RepeatingTilts.solve(solver, problem, period.getAsLong())
        : solver.solve(problem);
  }

  @Override
  public Optional<String> flawIn(Cell answer) {
    return problem.maze().isOpen(answer)
        ? Optional.empty()
        : Optional.of("answered " + answer + ", which is no open cell");
  }

  @Override
  public Cell right() {
    return period.isPresent()
        ? BallsReference.solve(BallsProblem.of(problem, period)).balls().get(0)
        : trajectory().cellAt(problem.endTime());
  }

  @Override
  public void addTo(JsonLine json, Cell answer) {
    json.with("position", answer);
  }

  @Override
  public String inBrief(Cell answer) {
    return answer.toString();
  }
}
