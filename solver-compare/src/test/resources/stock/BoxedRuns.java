// cost: E + S^2; memory: S^2; keeps state: no
import java.util.*;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.*;

public class BoxedRuns implements TiltSolver {
  public String name() {
    return "BoxedRuns";
  }

  public Cell solve(TiltProblem p) {
    Maze maze = p.maze();
    Map<Direction, Map<Cell, Integer>> runs = new HashMap<>();
    for (Direction d : Direction.values()) {
      Map<Cell, Integer> run = new HashMap<>();
      for (int k = 0; k < maze.cellCount(); k++) {
        Cell cell = maze.cellAt(maze.stride(d) < 0 ? k : maze.cellCount() - 1 - k);
        if (maze.isOpen(cell)) {
          run.put(cell, maze.canStep(cell, d) ? run.get(cell.step(d)) + 1 : 0);
        }
      }
      runs.put(d, run);
    }
    int count = p.eventCount();
    Cell ball = p.start();
    for (int i = 0; i < count; i++) {
      Direction way = p.timeline().tilt(i).direction().orElse(null);
      if (way == null) continue;
      int steps = (int) Math.min(p.duration(i), runs.get(way).get(ball));
      ball = new Cell(ball.row() + steps * way.rowStep(), ball.col() + steps * way.colStep());
    }
    return ball;
  }
}
