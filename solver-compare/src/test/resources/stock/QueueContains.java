// cost: E^2 + E*S; memory: E; keeps state: no
import java.util.*;
import java.util.concurrent.*;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.*;

public class QueueContains implements TiltSolver {
  public String name() {
    return "QueueContains";
  }

  public Cell solve(TiltProblem p) {
    Queue<Long> handled = new LinkedBlockingQueue<>();
    int count = p.eventCount();
    Cell ball = p.start();
    for (int i = 0; i < count; i++) {
      Long time = p.timeline().time(i);
      if (handled.contains(time)) continue;
      handled.add(time);
      Direction way = p.timeline().tilt(i).direction().orElse(null);
      for (long t = p.duration(i); way != null && t > 0 && p.maze().canStep(ball, way); t--) {
        ball = ball.step(way);
      }
    }
    return ball;
  }
}
