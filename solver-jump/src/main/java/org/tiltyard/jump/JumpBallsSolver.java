package org.tiltyard.jump;

import java.util.OptionalLong;
import org.tiltyard.api.BallsSolver;
import org.tiltyard.jump.internal.balls.Balls;
import org.tiltyard.jump.internal.balls.Rounds;
import org.tiltyard.jump.internal.balls.Tilts;
import org.tiltyard.model.BallsOutcome;
import org.tiltyard.model.BallsProblem;

/**
 * The jump of {@link PlainBallsSolver}, tuned. Each trick has a class, which gives its reason:
 *
 * <ul>
 *   <li>{@code Tilts} joins events, and drops those that cannot change the answer.
 *   <li>{@code Balls} moves the balls in any order, so it never sorts them.
 *   <li>{@code Differences} plays a round by moving only what differs from the round before.
 *   <li>{@code Rounds} finds a cycle while it keeps only one earlier state.
 * </ul>
 *
 * <p>Time is O(C + R * E * B), for C cells, E events, B balls and R rounds until a state comes
 * back, and far less where a round changes little. Space is O(C + B), and up to 128 MB more for
 * {@code Differences}. Nothing is allocated for an event.
 */
public final class JumpBallsSolver implements BallsSolver {
  /** For {@link java.util.ServiceLoader}. */
  public JumpBallsSolver() {}

  @Override
  public String name() {
    return "jump";
  }

  @Override
  public String description() {
    return "counts the balls in each run, and passes on only what differs from the last round";
  }

  @Override
  public BallsOutcome solve(BallsProblem problem) {
    Balls balls = new Balls(problem);
    if (problem.rounds() > 0) {
      balls.place(Rounds.of(problem, balls).after(problem.rounds()));
    }
    Tilts.forEach(problem, problem.remainder(), balls);
    return problem.outcome(balls.cells());
  }

  @Override
  public OptionalLong estimateSteps(BallsProblem problem) {
    long moves = (long) problem.balls().size() * problem.timeline().countBefore(problem.endTime());
    return OptionalLong.of(problem.maze().cellCount() + 2 * moves);
  }
}
