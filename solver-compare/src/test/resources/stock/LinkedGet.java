// cost: E^2 + E*S; memory: E; keeps state: no
import java.util.*;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.*;

public class LinkedGet implements TiltSolver {
  private record Move(Direction way, long seconds) {}

  public String name() {
    return "LinkedGet";
  }

  public Cell solve(TiltProblem p) {
    List<Move> moves = new LinkedList<>();
    int count = p.eventCount();
    for (int i = 0; i < count; i++) {
      long seconds = p.duration(i);
      p.timeline().tilt(i).direction().ifPresent(way -> moves.add(new Move(way, seconds)));
    }
    Cell ball = p.start();
    for (int i = 0; i < moves.size(); i++) {
      Move move = moves.get(i);
      for (long t = 0; t < move.seconds() && p.maze().canStep(ball, move.way()); t++) {
        ball = ball.step(move.way());
      }
    }
    return ball;
  }
}
