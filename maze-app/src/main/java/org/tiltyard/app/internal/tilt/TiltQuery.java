package org.tiltyard.app.internal.tilt;

import java.util.Optional;
import java.util.OptionalLong;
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
public record TiltQuery(TiltProblem problem, OptionalLong period)
    implements Query<TiltSolver, Cell> {
  public TiltQuery {
    if (period.isPresent()) {
      problem.timeline().checkPeriod(period.getAsLong());
    }
  }

  /** Returns the same question about another time. */
  public TiltQuery until(long time) {
    return new TiltQuery(
        new TiltProblem(problem.maze(), problem.start(), problem.timeline(), time), period);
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
    return solver.estimateSteps(hasRounds ? until(period.getAsLong()).problem : problem).orElse(0);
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
        : Trajectory.of(problem).end();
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
