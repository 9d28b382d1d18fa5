// cost: E*S^2; memory: S^2; keeps state: no
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.*;

public class BoardCopy implements TiltSolver {
  public String name() {
    return "BoardCopy";
  }

  public Cell solve(TiltProblem p) {
    char[][] board = new char[p.maze().rows()][p.maze().cols()];
    int count = p.eventCount();
    Cell ball = p.start();
    for (int i = 0; i < count; i++) {
      char[][] next = new char[board.length][];
      for (int row = 0; row < board.length; row++) {
        next[row] = board[row].clone();
      }
      next[ball.row()][ball.col()] = '.';
      Direction way = p.timeline().tilt(i).direction().orElse(null);
      for (long t = p.duration(i); way != null && t > 0 && p.maze().canStep(ball, way); t--) {
        ball = ball.step(way);
      }
      next[ball.row()][ball.col()] = 'O';
      board = next;
    }
    return ball;
  }
}
