import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.TiltProblem;

/** Rolls the ball until it is blocked, and then skips to the next event. */
public final class EachEvent implements TiltSolver {
  @Override
  public String name() {
    return "each-event";
  }

  @Override
  public Cell solve(TiltProblem problem) {
    Cell ball = problem.start();
    for (int event = 0; event < problem.eventCount(); event++) {
      Direction way = problem.timeline().tilt(event).direction().orElse(null);
      long seconds = problem.duration(event);
      while (way != null && seconds-- > 0 && problem.maze().canStep(ball, way)) {
        ball = ball.step(way);
      }
    }
    return ball;
  }
}
