// cost: E*S; memory: 1; keeps state: no
import java.util.stream.*;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.*;

public class StreamRoller implements TiltSolver {
  public String name() {
    return "StreamRoller";
  }

  public Cell solve(TiltProblem p) {
    int count = p.eventCount();
    Cell ball = p.start();
    for (int i = 0; i < count; i++) {
      Cell from = ball;
      long seconds = p.duration(i);
      ball = p.timeline().tilt(i).direction()
          .map(way -> roll(p.maze(), from, way, seconds))
          .orElse(from);
    }
    return ball;
  }

  private Cell roll(Maze maze, Cell from, Direction way, long seconds) {
    return Stream.iterate(from, cell -> cell.step(way))
        .takeWhile(cell -> cell.equals(from) || maze.canStep(cell.step(way.opposite()), way))
        .limit(seconds + 1)
        .reduce(from, (earlier, later) -> later);
  }
}
