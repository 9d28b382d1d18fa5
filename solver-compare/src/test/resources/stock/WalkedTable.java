// cost: E + S^3; memory: S^2; keeps state: no
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.*;

public class WalkedTable implements TiltSolver {
  public String name() {
    return "WalkedTable";
  }

  public Cell solve(TiltProblem p) {
    Maze maze = p.maze();
    int[][] run = new int[4][maze.cellCount()];
    for (int at = 0; at < maze.cellCount(); at++) {
      for (Direction d : Direction.values()) {
        Cell cell = maze.cellAt(at);
        while (maze.isOpen(cell) && maze.canStep(cell, d)) {
          cell = cell.step(d);
          run[d.ordinal()][at]++;
        }
      }
    }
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
}
