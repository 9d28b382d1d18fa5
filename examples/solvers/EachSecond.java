import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.TiltProblem;

/** Pushes the ball in every second, even while it rests against a wall. */
public final class EachSecond implements TiltSolver {
  @Override
  public String name() {
    return "each-second";
  }

  @Override
  public Cell solve(TiltProblem problem) {
    Cell ball = problem.start();
    for (int event = 0; event < problem.eventCount(); event++) {
      Direction way = problem.timeline().tilt(event).direction().orElse(null);
      for (long seconds = problem.duration(event); seconds > 0; seconds--) {
        if (way != null && problem.maze().canStep(ball, way)) {
          ball = ball.step(way);
        }
      }
    }
    return ball;
  }
}
