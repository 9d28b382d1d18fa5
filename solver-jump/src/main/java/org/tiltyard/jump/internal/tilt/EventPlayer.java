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
 * Plays events over a maze's {@link Runs}. Each look-up needs the result of the look-up before it,
 * so the way to be quick is to skip events, and to play the others without a mispredicted branch.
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
  private final long longestRoll;

  public EventPlayer(Maze maze, Runs runs, @Nullable RestingCells restingCells) {
    this.maze = maze;
    this.runs = runs;
    this.restingCells = restingCells;
    strides = Runs.strides(maze);
    runsMissTheCache = runs instanceof ShortRuns;
    longestRoll = Math.max(maze.rows(), maze.cols()) - 1L;
  }

  /** Returns the ball's last cell, given the index of its cell when {@code firstEvent} begins. */
  public Cell play(TiltProblem problem, int firstEvent, int from) {
    Timeline timeline = problem.timeline();
    int events = problem.eventCount();
    int ball = from;
    int event = firstEvent;
    // The last event is never in a block, so every event in a block lasts until the next event and
    // the end time need not be checked.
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

  /**
   * Plays only the last of each series of events on one axis. If such an event is too short to be
   * sure of reaching a wall, the rest of the block is played event by event.
   */
  private int playBlock(Timeline timeline, int first, int from) {
    int ball = from;
    long lastOnAxis = EventBlocks.lastOnAxis(timeline, first);
    long unplayed = lastOnAxis;
    // The JIT puts no safepoint check inside a counted loop, so this loop counts the bits instead
    // of testing for 0.
    for (int left = Long.bitCount(unplayed); left > 0; left--, unplayed &= unplayed - 1) {
      int event = first + Long.numberOfTrailingZeros(unplayed);
      if (gapAfter(timeline, event) < longestRoll) {
        // This roll may end in mid-corridor, so the events that were skipped before it matter after
        // all.
        int done = Long.SIZE - Long.numberOfLeadingZeros(lastOnAxis ^ unplayed);
        return playEach(timeline, first, EventBlocks.tilted(timeline, first) & (-1L << done), ball);
      }
      ball = rollToWall(ball, timeline.tiltCode(event));
    }
    return ball;
  }

  /** Stepping from set bit to set bit skips the flat events without a branch for each. */
  private int playEach(Timeline timeline, int first, long events, int from) {
    int ball = from;
    long unplayed = events;
    for (int left = Long.bitCount(unplayed); left > 0; left--, unplayed &= unplayed - 1) {
      int event = first + Long.numberOfTrailingZeros(unplayed);
      ball = roll(ball, timeline.tiltCode(event), gapAfter(timeline, event));
    }
    return ball;
  }

  private int rollToWall(int ball, int tiltCode) {
    return restingCells != null
        ? restingCells.from(ball, tiltCode)
        : ball + run(ball, tiltCode) * strides[tiltCode];
  }

  private int roll(int ball, int tiltCode, long seconds) {
    // When events are close together, the processor cannot predict whether time or a wall ends a
    // roll, so neither minimum may use a branch. The JIT compiles Math.min without a branch for int
    // but not for long, so the long minimum uses a sign mask.
    long excess = seconds - Limits.MAX_SIDE;
    int allowed = (int) (Limits.MAX_SIDE + (excess & (excess >> 63)));
    int run = run(ball, tiltCode);
    if (runsMissTheCache && run >= allowed) {
      // Here a branch is faster: the processor predicts it, and starts the next load without
      // waiting.
      return ball + allowed * strides[tiltCode];
    }
    return ball + Math.min(allowed, run) * strides[tiltCode];
  }

  /**
   * The JIT inlines a call only if it meets at most two classes there. {@link Runs} has three, so
   * {@link ByteRuns} gets a call site of its own.
   */
  private int run(int ball, int tiltCode) {
    return runs instanceof ByteRuns bytes ? bytes.run(ball, tiltCode) : runs.run(ball, tiltCode);
  }

  private static long gapAfter(Timeline timeline, int event) {
    return timeline.time(event + 1) - timeline.time(event);
  }
}
