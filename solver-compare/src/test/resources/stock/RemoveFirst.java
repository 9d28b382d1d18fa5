// cost: E^2 + E*S; memory: E; keeps state: no
import java.util.*;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.*;

public class RemoveFirst implements TiltSolver {
  public String name() {
    return "RemoveFirst";
  }

  public Cell solve(TiltProblem p) {
    List<Integer> pending = new ArrayList<>();
    int count = p.eventCount();
    for (int i = 0; i < count; i++) {
      pending.add(i);
    }
    Cell ball = p.start();
    while (!pending.isEmpty()) {
      int i = pending.remove(0);
      Direction way = p.timeline().tilt(i).direction().orElse(null);
      for (long t = p.duration(i); way != null && t > 0 && p.maze().canStep(ball, way); t--) {
        ball = ball.step(way);
      }
    }
    return ball;
  }
}
