// cost: E*log(E)^2 + E*S; memory: E; keeps state: no
import java.util.*;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.*;

public class PrattSort implements TiltSolver {
  public String name() {
    return "PrattSort";
  }

  public Cell solve(TiltProblem p) {
    List<Integer> order = new ArrayList<>();
    int count = p.eventCount();
    for (int i = 0; i < count; i++) order.add(i);
    Collections.shuffle(order, new Random(7));
    // This is Shell sort, and its gaps are all the products of twos and threes.
    List<Integer> gaps = new ArrayList<>();
    for (int twos = 1; twos < count; twos *= 2) {
      for (int gap = twos; gap < count; gap *= 3) gaps.add(gap);
    }
    gaps.sort(Comparator.reverseOrder());
    for (int gap : gaps) {
      for (int k = gap; k < count; k++) {
        if (p.timeline().time(order.get(k - gap)) > p.timeline().time(order.get(k))) {
          Collections.swap(order, k - gap, k);
        }
      }
    }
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
