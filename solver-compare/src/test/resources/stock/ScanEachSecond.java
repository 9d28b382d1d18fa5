// cost: T*E; memory: 1; keeps state: no
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.*;

public class ScanEachSecond implements TiltSolver {
  public String name() {
    return "ScanEachSecond";
  }

  public Cell solve(TiltProblem p) {
    Cell ball = p.start();
    for (long second = 0; second < p.endTime(); second++) {
      Tilt tilt = Tilt.FLAT;
      for (int i = 0; i < p.timeline().size(); i++) {
        if (p.timeline().time(i) <= second) tilt = p.timeline().tilt(i);
      }
      Direction way = tilt.direction().orElse(null);
      if (way != null && p.maze().canStep(ball, way)) {
        ball = ball.step(way);
      }
    }
    return ball;
  }
}
