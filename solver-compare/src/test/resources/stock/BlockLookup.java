// cost: E^1.5 + S^2; memory: S^2; keeps state: no
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.*;

public class BlockLookup implements TiltSolver {
  public String name() {
    return "BlockLookup";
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
    int count = p.eventCount();
    int block = (int) Math.sqrt(count) + 1;
    int ball = maze.indexOf(p.start());
    long now = 0;
    while (count > 0 && now < p.endTime()) {
      // A jump search finds the event that holds now.
      int i = 0;
      while (i + block < count && p.timeline().time(i + block) <= now) i += block;
      while (i + 1 < count && p.timeline().time(i + 1) <= now) i++;
      now = p.timeline().time(i) + p.duration(i);
      Direction way = p.timeline().tilt(i).direction().orElse(null);
      if (way == null) continue;
      ball += maze.stride(way) * (int) Math.min(p.duration(i), run[way.ordinal()][ball]);
    }
    return maze.cellAt(ball);
  }
}
