// cost: E*log(E) + S^2; memory: S^2 + E; keeps state: no
import java.util.*;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.*;

public class TreeMapEvents implements TiltSolver {
  public String name() {
    return "TreeMapEvents";
  }

  public Cell solve(TiltProblem p) {
    Maze maze = p.maze();
    int[][] run = new int[4][maze.cellCount()];
    for (Direction d : Direction.values()) {
      for (int k = 0; k < maze.cellCount(); k++) {
        int at = maze.stride(d) < 0 ? k : maze.cellCount() - 1 - k;
        if ((maze.exits(at) & d.bit()) != 0) {
          run[d.ordinal()][at] = run[d.ordinal()][at + maze.stride(d)] + 1;
        }
      }
    }
    TreeMap<Long, Tilt> events = new TreeMap<>();
    for (int i = 0; i < p.timeline().size(); i++) {
      events.put(p.timeline().time(i), p.timeline().tilt(i));
    }
    events.put(p.endTime(), Tilt.FLAT);
    int ball = maze.indexOf(p.start());
    for (long now = events.firstKey(); now < p.endTime(); now = events.higherKey(now)) {
      Direction way = events.get(now).direction().orElse(null);
      if (way == null) continue;
      long seconds = events.higherKey(now) - now;
      ball += maze.stride(way) * (int) Math.min(seconds, run[way.ordinal()][ball]);
    }
    return maze.cellAt(ball);
  }
}
