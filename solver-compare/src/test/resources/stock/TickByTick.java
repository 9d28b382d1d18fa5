// cost: T + E; memory: 1; keeps state: no
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.*;

public class TickByTick implements TiltSolver {
  public String name() {
    return "TickByTick";
  }

  public Cell solve(TiltProblem p) {
    Cell ball = p.start();
    Direction way = null;
    int next = 0;
    for (long second = 0; second < p.endTime(); second++) {
      if (next < p.timeline().size() && p.timeline().time(next) == second) {
        way = p.timeline().tilt(next++).direction().orElse(null);
      }
      if (way != null && p.maze().canStep(ball, way)) {
        ball = ball.step(way);
      }
    }
    return ball;
  }
}
