package org.tiltyard.naive;

import com.google.common.math.LongMath;
import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.OptionalLong;
import org.tiltyard.api.BallsSolver;
import org.tiltyard.model.BallsOutcome;
import org.tiltyard.model.BallsProblem;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Timeline;

/**
 * Follows the rules literally: in every second of tilt, every ball tries one step, the foremost
 * first.
 *
 * <p>Time is O(T * B) for the end time T and B balls, and space is O(C) for C cells. It is weak
 * wherever T is large, since it plays every round of a schedule that repeats.
 */
public final class NaiveBallsSolver implements BallsSolver {
  /** For {@link java.util.ServiceLoader}. */
  public NaiveBallsSolver() {}

  @Override
  public String name() {
    return "naive";
  }

  @Override
  public String description() {
    return "every ball takes one step in every second: O(end time * balls)";
  }

  @Override
  public BallsOutcome solve(BallsProblem problem) {
    Game game = new Game(problem);
    for (long round = 0; round < problem.rounds(); round++) {
      game.play(problem.timeline(), problem.period().orElseThrow());
    }
    game.play(problem.timeline(), problem.remainder());
    return problem.outcome(Arrays.stream(game.balls).mapToObj(problem.maze()::cellAt).toList());
  }

  @Override
  public OptionalLong estimateSteps(BallsProblem problem) {
    return OptionalLong.of(
        LongMath.saturatedMultiply(problem.endTime(), problem.balls().size() + 1L));
  }

  /** The balls on the board, by the indices of their cells. */
  private static final class Game {
    private final Maze maze;
    private final boolean[] hasHole;
    private final boolean[] hasBall;
    private int[] balls;

    Game(BallsProblem problem) {
      maze = problem.maze();
      hasHole = new boolean[maze.cellCount()];
      hasBall = new boolean[maze.cellCount()];
      problem.holes().forEach(hole -> hasHole[maze.indexOf(hole)] = true);
      problem.balls().forEach(ball -> hasBall[maze.indexOf(ball)] = true);
      balls = problem.balls().stream().mapToInt(maze::indexOf).toArray();
    }

    void play(Timeline timeline, long until) {
      int events = timeline.countBefore(until);
      for (int event = 0; event < events; event++) {
        long seconds = timeline.duration(event, until);
        timeline.tilt(event).direction().ifPresent(way -> hold(way, seconds));
      }
    }

    private void hold(Direction way, long seconds) {
      int stride = maze.stride(way);
      // Balls never overtake one another, so one sort puts the foremost first for the whole tilt.
      Arrays.sort(balls);
      if (stride > 0) {
        Ints.reverse(balls);
      }
      for (long second = 0; second < seconds; second++) {
        for (int ball = 0; ball < balls.length; ball++) {
          int cell = balls[ball];
          if ((maze.exits(cell) & way.bit()) != 0 && !hasHole[cell] && !hasBall[cell + stride]) {
            hasBall[cell] = false;
            hasBall[cell + stride] = !hasHole[cell + stride];
            balls[ball] = cell + stride;
          }
        }
      }
      balls = Arrays.stream(balls).filter(cell -> !hasHole[cell]).toArray();
    }
  }
}
