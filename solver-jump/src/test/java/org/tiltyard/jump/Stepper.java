package org.tiltyard.jump;

import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.TiltProblem;

/** Moves the ball a cell at a time, to give the tests answers that owe nothing to runs. */
public final class Stepper {
  private Stepper() {}

  static Cell solve(TiltProblem problem) {
    return play(problem, 0, problem.start());
  }

  public static Cell play(TiltProblem problem, int firstEvent, Cell from) {
    Cell ball = from;
    for (int event = firstEvent; event < problem.eventCount(); event++) {
      Direction way = problem.timeline().tilt(event).direction().orElse(null);
      long seconds = problem.duration(event);
      for (; way != null && seconds > 0 && problem.maze().canStep(ball, way); seconds--) {
        ball = ball.step(way);
      }
    }
    return ball;
  }
}
