// cost: E + S^2; memory: S^2; keeps state: yes
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.*;

public class CachedTable implements TiltSolver {
  private static Maze lastMaze;
  private static int[][] run;

  public String name() {
    return "CachedTable";
  }

  public Cell solve(TiltProblem p) {
    Maze maze = p.maze();
    if (!maze.equals(lastMaze)) build(maze);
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

  private static void build(Maze maze) {
    lastMaze = maze;
    run = new int[4][maze.cellCount()];
    for (Direction d : Direction.values()) {
      for (int k = 0; k < maze.cellCount(); k++) {
        int at = maze.stride(d) < 0 ? k : maze.cellCount() - 1 - k;
        if ((maze.exits(at) & d.bit()) != 0) {
          run[d.ordinal()][at] = run[d.ordinal()][at + maze.stride(d)] + 1;
        }
      }
    }
  }
}
