package org.tiltyard.jump;

import org.tiltyard.model.Cell;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;

/**
 * Plays one problem's events over a maze's {@link Runs}. Each look-up needs the result of the one
 * before, so the time is the length of that chain, and the way to be quick is to skip events.
 */
final class Jumper {
  private Jumper() {}

  /** Returns the ball's last cell, given where it is when that event comes. */
  static Cell play(Runs runs, TiltProblem problem, int firstEvent, Cell from) {
    Timeline timeline = problem.timeline();
    int last = problem.eventCount() - 1;
    if (firstEvent > last) {
      return from;
    }
    int width = runs.width();
    int ball = from.row() * width + from.col();
    int event = firstEvent;
    for (; event + EventBlocks.SIZE <= last; event += EventBlocks.SIZE) {
      ball = playBlock(runs, timeline, event, ball);
    }
    ball = runs.playEach(timeline, event, EventBlocks.tiltedBefore(last, timeline, event), ball);
    // The last event is in no block, because it alone is ended by the end time.
    int tiltCode = timeline.tiltCode(last);
    if (tiltCode != Tilt.FLAT.code()) {
      int steps = (int) Math.min(problem.duration(last), runs.run(ball, tiltCode));
      ball += steps * Runs.stride(width, tiltCode);
    }
    return new Cell(ball / width, ball % width);
  }

  private static int playBlock(Runs runs, Timeline timeline, int first, int ball) {
    int rested = runs.playLongRolls(timeline, first, EventBlocks.lastOnAxis(timeline, first), ball);
    // Where a roll may end in mid-corridor, the events before it matter after all.
    return rested != Runs.SHORT_ROLL
        ? rested
        : runs.playEach(timeline, first, EventBlocks.tilted(timeline, first), ball);
  }
}
