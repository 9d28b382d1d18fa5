// cost: E^1.2 + E*S; memory: 1; keeps state: no
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.*;

public class FiveLevelSearch implements TiltSolver {
  public String name() {
    return "FiveLevelSearch";
  }

  public Cell solve(TiltProblem p) {
    int count = p.eventCount();
    Cell ball = p.start();
    long now = 0;
    while (count > 0 && now < p.endTime()) {
      int i = eventAt(p.timeline(), count, now);
      now = p.timeline().time(i) + p.duration(i);
      Direction way = p.timeline().tilt(i).direction().orElse(null);
      for (long t = p.duration(i); way != null && t > 0 && p.maze().canStep(ball, way); t--) {
        ball = ball.step(way);
      }
    }
    return ball;
  }

  // The search has five levels, and each scans up to the fifth root of the count.
  private int eventAt(Timeline timeline, int count, long now) {
    int found = 0;
    for (int level = 4; level >= 0; level--) {
      int gap = (int) Math.pow(count, level / 5.0);
      while (found + gap < count && timeline.time(found + gap) <= now) {
        found += gap;
      }
    }
    return found;
  }
}
