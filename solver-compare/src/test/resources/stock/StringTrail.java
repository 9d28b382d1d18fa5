// cost: E^2 + E*S; memory: E; keeps state: no
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.*;

public class StringTrail implements TiltSolver {
  public String name() {
    return "StringTrail";
  }

  public Cell solve(TiltProblem p) {
    String trail = "";
    int count = p.eventCount();
    Cell ball = p.start();
    for (int i = 0; i < count; i++) {
      Direction way = p.timeline().tilt(i).direction().orElse(null);
      for (long t = p.duration(i); way != null && t > 0 && p.maze().canStep(ball, way); t--) {
        ball = ball.step(way);
      }
      trail += p.timeline().tilt(i) + " ";
    }
    if (!p.maze().isOpen(ball)) {
      throw new IllegalStateException("The ball left the maze after " + trail);
    }
    return ball;
  }
}
