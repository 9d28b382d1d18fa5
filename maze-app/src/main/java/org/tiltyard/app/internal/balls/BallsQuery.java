package org.tiltyard.app.internal.balls;

import java.util.Optional;
import org.tiltyard.api.BallsSolver;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.app.internal.Query;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.model.BallsOutcome;
import org.tiltyard.model.BallsProblem;
import org.tiltyard.reference.BallsReference;

/** Asks where many balls are. */
public record BallsQuery(BallsProblem problem) implements Query<BallsSolver, BallsOutcome> {
  private static final int MAX_LISTED = 4;

  @Override
  public ProblemKind<BallsSolver> kind() {
    return ProblemKind.BALLS;
  }

  @Override
  public String json() {
    return ProblemJson.of(problem);
  }

  @Override
  public long estimateSteps(BallsSolver solver) {
    return solver.estimateSteps(problem).orElse(0);
  }

  @Override
  public BallsOutcome ask(BallsSolver solver) {
    return solver.solve(problem);
  }

  @Override
  public Optional<String> flawIn(BallsOutcome answer) {
    return answer.balls().stream()
        .filter(ball -> !problem.maze().isOpen(ball))
        .findFirst()
        .map(ball -> "answered " + ball + ", which is no open cell");
  }

  @Override
  public BallsOutcome right() {
    return BallsReference.solve(problem);
  }

  @Override
  public void addTo(JsonLine json, BallsOutcome answer) {
    json.with("balls", answer.balls()).with("fallen", answer.fallen()).with("load", loadOf(answer));
  }

  @Override
  public String inBrief(BallsOutcome answer) {
    return answer.balls().size() <= MAX_LISTED ? inFull(answer) : summary(answer);
  }

  @Override
  public String inFull(BallsOutcome answer) {
    return summary(answer) + ": " + answer.balls();
  }

  private String summary(BallsOutcome answer) {
    return "%s, %s fallen, load %s"
        .formatted(
            Figures.counted(answer.balls().size(), "ball"),
            Figures.exact(answer.fallen()),
            loadOf(answer));
  }

  /** The sum over the balls of rows - row is what Advent of Code asks for, and a short checksum. */
  private long loadOf(BallsOutcome answer) {
    return answer.balls().stream().mapToLong(ball -> problem.maze().rows() - ball.row()).sum();
  }
}
