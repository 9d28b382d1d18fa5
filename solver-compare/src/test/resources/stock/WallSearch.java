// cost: E*log(S) + S^2; memory: S^2; keeps state: no
import java.util.*;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.*;

public class WallSearch implements TiltSolver {
  public String name() {
    return "WallSearch";
  }

  public Cell solve(TiltProblem p) {
    Maze maze = p.maze();
    Map<Integer, List<Integer>> stops = new HashMap<>();
    for (int at = 0; at < maze.cellCount(); at++) {
      Cell cell = maze.cellAt(at);
      for (Direction d : Direction.values()) {
        if (maze.isOpen(cell) && !maze.canStep(cell, d)) {
          stops.computeIfAbsent(lane(cell, d), key -> new ArrayList<>()).add(at);
        }
      }
    }
    int count = p.eventCount();
    Cell ball = p.start();
    for (int i = 0; i < count; i++) {
      Direction way = p.timeline().tilt(i).direction().orElse(null);
      if (way == null) continue;
      List<Integer> line = stops.get(lane(ball, way));
      int at = maze.indexOf(ball);
      int k = Collections.binarySearch(line, at);
      if (k < 0) k = maze.stride(way) > 0 ? -k - 1 : -k - 2;
      int steps = (int) Math.min(p.duration(i), (line.get(k) - at) / maze.stride(way));
      ball = maze.cellAt(at + steps * maze.stride(way));
    }
    return ball;
  }

  private int lane(Cell cell, Direction way) {
    return 4 * (way.rowStep() == 0 ? cell.row() : cell.col()) + way.ordinal();
  }
}
