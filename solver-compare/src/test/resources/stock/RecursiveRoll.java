// cost: E*S; memory: 1; keeps state: no
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.*;

public class RecursiveRoll implements TiltSolver {
  public String name() {
    return "RecursiveRoll";
  }

  public Cell solve(TiltProblem p) {
    int start = p.maze().indexOf(p.start());
    return p.maze().cellAt(play(p, start, 0, p.eventCount()));
  }

  private int play(TiltProblem p, int ball, int from, int to) {
    if (from == to) return ball;
    if (to - from == 1) {
      Direction way = p.timeline().tilt(from).direction().orElse(null);
      return way == null ? ball : roll(p.maze(), ball, way, p.duration(from));
    }
    int middle = (from + to) / 2;
    return play(p, play(p, ball, from, middle), middle, to);
  }

  private int roll(Maze maze, int ball, Direction way, long seconds) {
    if (seconds == 0 || (maze.exits(ball) & way.bit()) == 0) return ball;
    return roll(maze, ball + maze.stride(way), way, seconds - 1);
  }
}
