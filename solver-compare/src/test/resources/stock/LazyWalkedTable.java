// cost: E + S^3; memory: S^2; keeps state: yes
import java.util.*;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.*;

public class LazyWalkedTable implements TiltSolver {
  private static final Map<Maze, int[][]> TABLES = new WeakHashMap<>();

  public String name() {
    return "LazyWalkedTable";
  }

  public Cell solve(TiltProblem p) {
    Maze maze = p.maze();
    int[][] run = TABLES.computeIfAbsent(maze, LazyWalkedTable::measure);
    int count = p.eventCount();
    Cell ball = p.start();
    for (int i = 0; i < count; i++) {
      Direction way = p.timeline().tilt(i).direction().orElse(null);
      if (way == null) continue;
      int steps = (int) Math.min(p.duration(i), run[way.ordinal()][maze.indexOf(ball)]);
      ball = new Cell(ball.row() + steps * way.rowStep(), ball.col() + steps * way.colStep());
    }
    return ball;
  }

  private static int[][] measure(Maze maze) {
    int[][] run = new int[4][maze.cellCount()];
    for (Direction d : Direction.values()) {
      for (int from = 0; from < maze.cellCount(); from++) {
        for (int at = from; (maze.exits(at) & d.bit()) != 0; at += maze.stride(d)) {
          run[d.ordinal()][from]++;
        }
      }
    }
    return run;
  }
}
