package org.tiltyard.jump.internal.tilt;

import org.jspecify.annotations.Nullable;
import org.tiltyard.jump.internal.runs.ByteRuns;
import org.tiltyard.jump.internal.runs.Runs;
import org.tiltyard.jump.internal.runs.ShortRuns;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;

/**
 * Plays events over a maze's {@link Runs}. Each look-up needs the result of the one before, so the
 * way to be quick is to skip events, and to play the others without a mispredicted branch.
 *
 * <p>Time is O(E) for E events, and space O(1). It keeps nothing from one problem to the next.
 */
public final class EventPlayer {
  private final Maze maze;
  private final Runs runs;
  private final @Nullable RestingCells restingCells;
  private final int[] strides;
  private final boolean runsMissTheCache;

  /** A tilt held this long brings the ball to rest from anywhere. */
  private final long longEnough;

  public EventPlayer(Maze maze, Runs runs, @Nullable RestingCells restingCells) {
    this.maze = maze;
    this.runs = runs;
    this.restingCells = restingCells;
    strides = Runs.strides(maze);
    runsMissTheCache = runs instanceof ShortRuns;
    longEnough = Math.max(maze.rows(), maze.cols()) - 1L;
  }

  /** Returns the ball's last cell, given the index of its cell when that event comes. */
  public Cell play(TiltProblem problem, int firstEvent, int from) {
    Timeline timeline = problem.timeline();
    int events = problem.eventCount();
    int ball = from;
    int event = firstEvent;
    // No block holds the last event, so within one the end time cuts nothing short.
    for (; event + EventBlocks.SIZE < events; event += EventBlocks.SIZE) {
      ball = playBlock(timeline, event, ball);
    }
    for (; event < events; event++) {
      int tiltCode = timeline.tiltCode(event);
      if (tiltCode != Tilt.FLAT.code()) {
        ball = roll(ball, tiltCode, problem.duration(event));
      }
    }
    return maze.cellAt(ball);
  }

  /** Plays only the last event on each axis, for as long as those end at a wall. */
  private int playBlock(Timeline timeline, int first, int from) {
    int ball = from;
    long lastOnAxis = EventBlocks.lastOnAxis(timeline, first);
    long todo = lastOnAxis;
    // The JIT puts no safepoint check in the rounds of a counted loop.
    for (int left = Long.bitCount(todo); left > 0; left--, todo &= todo - 1) {
      int event = first + Long.numberOfTrailingZeros(todo);
      if (gapAfter(timeline, event) < longEnough) {
        // This roll may end in mid-corridor, so the events that it overruled matter after all.
        int done = Long.SIZE - Long.numberOfLeadingZeros(lastOnAxis ^ todo);
        return playEach(timeline, first, EventBlocks.tilted(timeline, first) & (-1L << done), ball);
      }
      ball = rest(ball, timeline.tiltCode(event));
    }
    return ball;
  }

  /** Stepping from set bit to set bit skips the flat events without a branch for each. */
  private int playEach(Timeline timeline, int first, long events, int from) {
    int ball = from;
    long todo = events;
    for (int left = Long.bitCount(todo); left > 0; left--, todo &= todo - 1) {
      int event = first + Long.numberOfTrailingZeros(todo);
      ball = roll(ball, timeline.tiltCode(event), gapAfter(timeline, event));
    }
    return ball;
  }

  private int rest(int ball, int tiltCode) {
    return restingCells != null
        ? restingCells.from(ball, tiltCode)
        : ball + run(ball, tiltCode) * strides[tiltCode];
  }

  private int roll(int ball, int tiltCode, long seconds) {
    // In a burst, whether time or the wall ends a roll is unpredictable, so neither minimum may
    // branch. The JIT promises that for int but not for long, which gets a sign mask instead.
    long excess = seconds - Limits.MAX_SIDE;
    int allowed = (int) (Limits.MAX_SIDE + (excess & (excess >> 63)));
    int run = run(ball, tiltCode);
    if (runsMissTheCache && run >= allowed) {
      // Here a branch pays: the processor guesses it, and starts the next load without waiting.
      return ball + allowed * strides[tiltCode];
    }
    return ball + Math.min(allowed, run) * strides[tiltCode];
  }

  /** The JIT inlines a call that meets at most two classes, so the third gets a call of its own. */
  private int run(int ball, int tiltCode) {
    return runs instanceof ByteRuns bytes ? bytes.run(ball, tiltCode) : runs.run(ball, tiltCode);
  }

  private static long gapAfter(Timeline timeline, int event) {
    return timeline.time(event + 1) - timeline.time(event);
  }
}
