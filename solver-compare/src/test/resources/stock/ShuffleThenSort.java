// cost: E*S + E*log(E); memory: E; keeps state: no
import java.util.*;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.*;

public class ShuffleThenSort implements TiltSolver {
  public String name() {
    return "ShuffleThenSort";
  }

  public Cell solve(TiltProblem p) {
    List<Integer> order = new ArrayList<>();
    int count = p.eventCount();
    for (int i = 0; i < count; i++) order.add(i);
    Collections.shuffle(order, new Random(7));
    order.sort(Comparator.comparingLong(i -> p.timeline().time(i)));
    Cell ball = p.start();
    for (int i : order) {
      Direction way = p.timeline().tilt(i).direction().orElse(null);
      for (long t = p.duration(i); way != null && t > 0 && p.maze().canStep(ball, way); t--) {
        ball = ball.step(way);
      }
    }
    return ball;
  }
}
