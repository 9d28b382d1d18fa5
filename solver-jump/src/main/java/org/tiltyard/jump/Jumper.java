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
    while (event < events) {
      // No block holds the last event, so within one the end time cuts nothing short.
      if (event % EventBlocks.SIZE == 0 && event + EventBlocks.SIZE < events) {
        boolean allLong = timeline.shortestGap(event / EventBlocks.SIZE) >= longEnough;
        ball = allLong ? playLongRolls(ball, event) : playEach(ball, event);
        event += EventBlocks.SIZE;
      } else {
        ball =
            timeline.tilt(event) == Tilt.FLAT ? ball : roll(ball, event, problem.duration(event));
        event++;
      }
    }
    return new Cell(ball >> runs.rowShift(), ball & ((1 << runs.rowShift()) - 1));
  }

  /** Every roll ends at a wall, so the times need not even be read. */
  private int playLongRolls(int ball, int first) {
    // Stepping from set bit to set bit skips events without a branch for each.
    for (long todo = EventBlocks.lastOnAxis(timeline, first); todo != 0; todo &= todo - 1) {
      ball = runs.rest(ball, timeline.tiltCode(first + Long.numberOfTrailingZeros(todo)));
    }
    return ball;
  }

  /** Where a roll may end in mid-corridor, the events before it matter after all. */
  private int playEach(int ball, int first) {
    for (long todo = EventBlocks.tilted(timeline, first); todo != 0; todo &= todo - 1) {
      int event = first + Long.numberOfTrailingZeros(todo);
      ball = roll(ball, event, timeline.time(event + 1) - timeline.time(event));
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
}
