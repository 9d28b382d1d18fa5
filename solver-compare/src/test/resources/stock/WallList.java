// cost: E*S^3; memory: S^2; keeps state: no
import java.util.*;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.*;

public class WallList implements TiltSolver {
  public String name() {
    return "WallList";
  }

  public Cell solve(TiltProblem p) {
    Maze maze = p.maze();
    List<Cell> walls = new ArrayList<>();
    for (int at = 0; at < maze.cellCount(); at++) {
      if (!maze.isOpen(maze.cellAt(at))) walls.add(maze.cellAt(at));
    }
    Cell ball = p.start();
    for (int i = 0; i < p.eventCount(); i++) {
      Direction way = p.timeline().tilt(i).direction().orElse(null);
      for (long n = way == null ? 0 : p.duration(i); n > 0; n--) {
        if (!maze.contains(ball.step(way)) || walls.contains(ball.step(way))) break;
        ball = ball.step(way);
      }
    }
    return ball;
  }
}
