package org.tiltyard.jump;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.ImmutableIntArray;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.tiltyard.api.BallsSolver;
import org.tiltyard.model.BallsOutcome;
import org.tiltyard.model.BallsProblem;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Timeline;

/**
 * The textbook jump for many balls. A tilt moves each ball once, the foremost first: by its run, or
 * by the tilt's seconds, or up to the last ball that stopped in the same run, whichever is least. A
 * hole ends a run as a block does, and a ball that rolls on past that end falls.
 *
 * <p>A map from each round's balls to the round's number finds the cycle of a schedule.
 *
 * <p>Time is O(C + R * E * B log B), for C cells, E events, B balls and R rounds until a state
 * comes back. It is weak where a round changes little, since it still moves every ball.
 */
public final class PlainBallsSolver implements BallsSolver {
  /**
   * When the map holds this many balls, it is emptied. Any cycle that fits in it is still found.
   */
  private static final int MAX_REMEMBERED = 20_000_000;

  /** An entry of the map takes as much memory as this many balls. */
  private static final int ENTRY_SIZE = 30;

  /** For {@link java.util.ServiceLoader}. */
  public PlainBallsSolver() {}

  @Override
  public String name() {
    return "jump-plain";
  }

  @Override
  public String description() {
    return "every ball jumps once for each event, and a map of states finds the cycle";
  }

  @Override
  public BallsOutcome solve(BallsProblem problem) {
    Maze maze = problem.maze();
    Jumps jumps = new Jumps(problem);
    int[] balls = problem.balls().stream().mapToInt(maze::indexOf).toArray();
    long movesPerRound = (long) balls.length * problem.timeline().size();
    Map<ImmutableIntArray, Long> seen = new HashMap<>();
    long roundsLeft = problem.rounds();
    for (long round = 0; roundsLeft > 0; round++, roundsLeft--) {
      if (seen.size() > MAX_REMEMBERED / (balls.length + ENTRY_SIZE)) {
        seen.clear();
      }
      Long earlier = seen.put(ImmutableIntArray.copyOf(balls), round);
      if (earlier != null) {
        roundsLeft %= round - earlier;
        break;
      }
      Limits.checkCycleSearch(round * movesPerRound, round, problem.rounds());
      balls = jumps.play(balls, problem.period().orElseThrow());
    }
    for (; roundsLeft > 0; roundsLeft--) {
      balls = jumps.play(balls, problem.period().orElseThrow());
    }
    balls = jumps.play(balls, problem.remainder());
    return problem.outcome(Arrays.stream(balls).mapToObj(maze::cellAt).toList());
  }

  @Override
  public OptionalLong estimateSteps(BallsProblem problem) {
    long moves = (long) problem.balls().size() * problem.timeline().countBefore(problem.endTime());
    return OptionalLong.of(4L * problem.maze().cellCount() + 40 * moves);
  }

  /** Moves balls, which are the sorted indices of their cells. */
  private static final class Jumps {
    private final Maze maze;
    private final Timeline timeline;
    private final Map<Direction, short[]> runs;

    /** For the last cell of each run, how many balls the present tilt has moved in that run. */
    private final short[] ahead;

    Jumps(BallsProblem problem) {
      maze = problem.maze();
      timeline = problem.timeline();
      runs = PlainJumpSolver.runLengths(maze.withBlocks(problem.holes()));
      ahead = new short[maze.cellCount()];
    }

    int[] play(int[] start, long until) {
      int[] balls = start;
      int events = timeline.countBefore(until);
      for (int event = 0; event < events; event++) {
        Optional<Direction> way = timeline.tilt(event).direction();
        if (way.isPresent()) {
          balls = tilt(balls, way.get(), timeline.duration(event, until));
        }
      }
      return balls;
    }

    private int[] tilt(int[] balls, Direction way, long seconds) {
      short[] run = requireNonNull(runs.get(way));
      int stride = maze.stride(way);
      int[] moved = new int[balls.length];
      int count = 0;
      for (int i = 0; i < balls.length; i++) {
        int ball = balls[stride < 0 ? i : balls.length - 1 - i];
        int end = ball + run[ball] * stride;
        boolean endsAtHole = (maze.exits(end) & way.bit()) != 0;
        if (!endsAtHole) {
          moved[count++] = ball + (int) Math.min(seconds, run[ball] - ahead[end]++) * stride;
        } else if (seconds <= run[ball]) {
          moved[count++] = ball + (int) seconds * stride;
        }
      }
      for (int ball : balls) {
        ahead[ball + run[ball] * stride] = 0;
      }
      Arrays.sort(moved, 0, count);
      return Arrays.copyOf(moved, count);
    }
  }
}
