package org.tiltyard.jump;

import org.tiltyard.model.Cell;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;

/**
 * Plays one problem's events over a maze's {@link Runs}. Each look-up needs the result of the one
 * before, so the time is the length of that chain: all else happens while the processor waits.
 */
final class Jumper {
  private final Runs runs;
  private final TiltProblem problem;
  private final Timeline timeline;

  /** A tilt held this long brings the ball to rest from anywhere. */
  private final int longEnough;

  Jumper(Runs runs, TiltProblem problem) {
    this.runs = runs;
    this.problem = problem;
    timeline = problem.timeline();
    longEnough = Math.max(problem.maze().rows(), problem.maze().cols()) - 1;
  }

  /** Returns the ball's last cell, given where it is when that event comes. */
  Cell play(int firstEvent, Cell from) {
    int ball = from.row() << runs.rowShift() | from.col();
    int events = problem.eventCount();
    int event = firstEvent;
    // No block holds the last event, so within one the end time cuts nothing short.
    for (; event + EventBlocks.SIZE < events; event += EventBlocks.SIZE) {
      ball = playBlock(ball, event);
    }
    for (; event < events; event++) {
      if (timeline.tilt(event) != Tilt.FLAT) {
        ball = roll(ball, event, problem.duration(event));
      }
    }
    return new Cell(ball >> runs.rowShift(), ball & ((1 << runs.rowShift()) - 1));
  }

  private int playBlock(int ball, int first) {
    int played = 0;
    // Stepping from set bit to set bit skips events without a branch for each.
    for (long todo = EventBlocks.lastOnAxis(timeline, first); todo != 0; todo &= todo - 1) {
      int offset = Long.numberOfTrailingZeros(todo);
      if (gapAfter(first + offset) < longEnough) {
        return playEach(ball, first, EventBlocks.tilted(timeline, first) & (-1L << played));
      }
      ball = runs.rest(ball, timeline.tiltCode(first + offset));
      played = offset + 1;
    }
    return ball;
  }

  /** Where a roll may end in mid-corridor, the events before it matter after all. */
  private int playEach(int ball, int first, long events) {
    for (long todo = events; todo != 0; todo &= todo - 1) {
      int event = first + Long.numberOfTrailingZeros(todo);
      ball = roll(ball, event, gapAfter(event));
    }
    return ball;
  }

  private int roll(int ball, int event, long seconds) {
    // In a burst, whether time or the wall ends a roll is a coin toss, so neither minimum may
    // branch. The JIT promises that for int but not for long, which gets a sign mask instead.
    long excess = seconds - longEnough;
    int allowed = (int) (longEnough + (excess & (excess >> 63)));
    int tiltCode = timeline.tiltCode(event);
    return runs.move(ball, tiltCode, Math.min(allowed, runs.run(ball, tiltCode)));
  }

  private long gapAfter(int event) {
    return timeline.time(event + 1) - timeline.time(event);
  }
}
