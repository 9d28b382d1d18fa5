package org.tiltyard.jump.internal.runs;

import org.tiltyard.model.Maze;

/**
 * Says in O(1) how far a ball can roll. Runs never change once built, so threads can share them.
 */
public sealed interface Runs permits ByteRuns, ShortRuns, BitRuns {
  /** Returns the runs that are quickest to build. */
  static Runs compact(Maze maze) {
    return ByteRuns.fits(maze) ? new ByteRuns(maze) : new BitRuns(maze);
  }

  /** Returns the runs that are quickest to read. */
  static Runs table(Maze maze) {
    return ByteRuns.fits(maze) ? new ByteRuns(maze) : new ShortRuns(maze);
  }

  /** Returns what one step adds to a cell's index, by tilt code. */
  static int[] strides(Maze maze) {
    return new int[] {-maze.cols(), maze.cols(), -1, 1};
  }

  /**
   * Returns how many steps the ball can take from a cell's index, under a tilt that is not flat.
   */
  int run(int cell, int tiltCode);
}
