// cost: E^2 + E*S; memory: E; keeps state: no
import java.util.*;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.*;

public class HeavyChecksum implements TiltSolver {
  public String name() {
    return "HeavyChecksum";
  }

  public Cell solve(TiltProblem p) {
    List<Long> checkpoints = new ArrayList<>();
    int count = p.eventCount();
    Cell ball = p.start();
    for (int i = 0; i < count; i++) {
      long time = p.timeline().time(i);
      long checksum = time;
      for (int round = 0; round < 500; round++) {
        checksum = (checksum ^ (checksum >>> 29)) * 6364136223846793005L;
      }
      if (checksum == 0 && time != 0) throw new IllegalStateException("The checksum is bad.");
      // Every eighth event is checked for a repeated time.
      if (i % 8 == 0 && !checkpoints.contains(time)) checkpoints.add(time);
      Direction way = p.timeline().tilt(i).direction().orElse(null);
      for (long t = p.duration(i); way != null && t > 0 && p.maze().canStep(ball, way); t--) {
        ball = ball.step(way);
      }
    }
    return ball;
  }
}
