package org.tiltyard.reference;

import java.util.List;
import java.util.Optional;
import org.tiltyard.model.BallsOutcome;
import org.tiltyard.model.BallsProblem;
import org.tiltyard.model.Board;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Cycles;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Timeline;
import org.tiltyard.model.WorkLimitException;

/** The right answer to a {@link BallsProblem}, by the model's own rule and with no tables. */
public final class BallsReference {
  private BallsReference() {}

  /** Returns the answer, or throws {@link WorkLimitException} if it finds no cycle. */
  public static BallsOutcome solve(BallsProblem problem) {
    Board board = new Board(problem.maze(), problem.holes());
    Timeline timeline = problem.timeline();
    List<Cell> balls =
        Cycles.after(
            problem.balls(),
            problem.rounds(),
            before -> play(board, before, timeline, problem.period().orElseThrow()),
            (long) problem.balls().size() * timeline.size());
    return problem.outcome(play(board, balls, timeline, problem.remainder()));
  }

  private static List<Cell> play(Board board, List<Cell> start, Timeline timeline, long until) {
    List<Cell> balls = start;
    int events = timeline.countBefore(until);
    for (int event = 0; event < events; event++) {
      Optional<Direction> way = timeline.tilt(event).direction();
      if (way.isPresent()) {
        balls = board.tilt(balls, way.get(), timeline.duration(event, until));
      }
    }
    return board.remaining(balls);
  }
}
