package org.tiltyard.model;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;

/**
 * Which fewest tilts sink every ball and no blocker? This is ThinkFun's Tilt, and the marble escape
 * of Baekjoon.
 *
 * <p>Balls and blockers roll alike, as {@link Board} says. Each tilt is held until everything
 * rests, so a blocker that follows the last ball into a hole spoils that tilt. All three lists hold
 * different open cells, and are kept in reading order.
 */
public record SinkProblem(Maze maze, List<Cell> balls, List<Cell> blockers, List<Cell> holes) {
  /** Every piece rests after a tilt of this many seconds. */
  public static final int WHOLE_TILT = Limits.MAX_SIDE;

  public SinkProblem {
    if (holes.isEmpty()) {
      throw new InvalidProblemException(
          "there is no hole; a sink puzzle needs \"holes\", or in a grid --hole-mark");
    }
    Placement placement = new Placement(maze);
    holes = placement.place("hole", holes);
    balls = placement.place("ball", balls);
    blockers = placement.place("blocker", blockers);
  }

  /** Returns the balls and then the blockers. */
  public List<Cell> pieces() {
    return ImmutableList.copyOf(Iterables.concat(balls, blockers));
  }

  /** Returns the puzzle that is left after one tilt, or none if a blocker falls in it. */
  public Optional<SinkProblem> after(Direction way) {
    Board board = new Board(maze, holes);
    List<Cell> ends = board.tilt(pieces(), way, WHOLE_TILT);
    List<Cell> blockersLeft = board.remaining(ends.subList(balls.size(), ends.size()));
    return blockersLeft.size() < blockers.size()
        ? Optional.empty()
        : Optional.of(
            new SinkProblem(
                maze, board.remaining(ends.subList(0, balls.size())), blockersLeft, holes));
  }

  /**
   * Replays a plan, and says why it does not solve the puzzle. It may have more tilts than it
   * needs.
   */
  public Optional<String> faultIn(List<Direction> plan) {
    SinkProblem left = this;
    for (int tilt = 0; tilt < plan.size(); tilt++) {
      Optional<SinkProblem> next = left.after(plan.get(tilt));
      if (next.isEmpty()) {
        return Optional.of(
            "a blocker falls in tilt " + (tilt + 1) + ", " + Tilt.toward(plan.get(tilt)));
      }
      left = next.get();
    }
    return left.balls.stream().findFirst().map(ball -> "it leaves a ball on " + ball);
  }
}
