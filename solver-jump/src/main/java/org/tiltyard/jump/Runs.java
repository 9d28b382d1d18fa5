package org.tiltyard.jump;

import org.tiltyard.model.Maze;

/**
 * Says in O(1) how far a ball can roll. A ball is the number {@code row << rowShift() | col}: rows
 * a power of two apart turn each multiplication and division into a shift.
 */
sealed interface Runs permits ByteRuns, BitRuns, RestingCells {
  static Runs of(Maze maze) {
    return Math.max(maze.rows(), maze.cols()) <= ByteRuns.MAX_SIDE
        ? new ByteRuns(maze)
        : new BitRuns(maze);
  }

  /** Spends more time now, for a maze that will see many timelines. */
  static Runs prepared(Maze maze) {
    Runs runs = of(maze);
    return runs instanceof ByteRuns bytes ? new RestingCells(bytes, maze.rows()) : runs;
  }

  int rowShift();

  /** Returns how many steps the ball can take under a tilt that is not flat. */
  int run(int ball, int tiltCode);

  /** Returns where the ball comes to rest under a tilt that is not flat. */
  default int rest(int ball, int tiltCode) {
    return move(ball, tiltCode, run(ball, tiltCode));
  }

  /** Returns the ball after that many steps under a tilt that is not flat. */
  default int move(int ball, int tiltCode, int steps) {
    // The next look-up waits for this result. Masks keep it free of branches, which would guess
    // the tilt wrong half the time, and are a cycle quicker than multiplying by a stride.
    int ifVertical = (tiltCode >> 1) - 1;
    int ifBackward = (tiltCode & 1) - 1;
    int distance = steps << (rowShift() & ifVertical);
    return (ball - ifBackward) + (distance ^ ifBackward);
  }
}
