package org.tiltyard.jump;

import org.tiltyard.model.Maze;
import org.tiltyard.model.Timeline;

/**
 * Says in O(1) how far a ball can roll. A ball is the number {@code row * width() + col}, where the
 * width may be more than the maze's own.
 *
 * <p>Each kind has its own copy of the two loops that play events. A shared loop would meet all
 * four kinds, so the JIT would inline none of their look-ups, and it would take three times as
 * long.
 */
sealed interface Runs permits ByteRuns, BitRuns, RestingCells, ShortRuns {
  int SHORT_ROLL = -1;

  /** Returns the tables that are quickest to build. */
  static Runs compact(Maze maze) {
    return ByteRuns.fits(maze) ? new ByteRuns(maze) : new BitRuns(maze);
  }

  /** Returns the tables that are quickest to read, which pay only over very many events. */
  static Runs full(Maze maze) {
    return ByteRuns.fits(maze) ? new RestingCells(maze) : new ShortRuns(maze);
  }

  int width();

  /** Returns how many steps the ball can take under a tilt that is not flat. */
  int run(int ball, int tiltCode);

  /**
   * Rolls the ball to rest under each event of a block, and returns where it ends. It gives up, and
   * returns {@link #SHORT_ROLL}, at an event that may be over before the ball reaches a wall.
   *
   * @param events a mask from {@link EventBlocks}
   */
  int playLongRolls(Timeline timeline, int first, long events, int ball);

  /** Plays each event of a block for as long as it holds, and returns where the ball ends. */
  int playEach(Timeline timeline, int first, long events, int ball);

  /** Returns what one step adds to the ball, under a tilt that is not flat. */
  static int stride(int width, int tiltCode) {
    // A branch would guess the tilt wrong half the time. So the four strides are packed into one
    // constant, in 16 bits each: a row back for up, a row on for down, then -1 and 1.
    long strides = (-width & 0xFFFFL) | ((long) width << 16) | (0xFFFFL << 32) | (1L << 48);
    return (short) (strides >> (Short.SIZE * tiltCode));
  }
}
