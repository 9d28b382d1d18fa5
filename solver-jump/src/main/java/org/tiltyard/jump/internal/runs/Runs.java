package org.tiltyard.jump.internal.runs;

import org.tiltyard.model.Maze;

/** Says in O(1) how far a ball can roll. */
public sealed interface Runs permits ByteRuns, ShortRuns, BitRuns {
  /** Returns the runs that are quickest to build. */
  static Runs compact(Maze maze) {
    return ByteRuns.fits(maze) ? new ByteRuns(maze) : new BitRuns(maze);
  }

  /**
   * Returns the runs for one problem. They may share a buffer, so they are valid only until this
   * thread calls this method again.
   */
  static Runs forOneCall(Maze maze, int events) {
    if (ByteRuns.fits(maze)) {
      return ByteRuns.inScratch(maze);
    }
    // With more events than cells, quick look-ups matter more than a quick build.
    return events > maze.cellCount() ? new ShortRuns(maze) : new BitRuns(maze);
  }

  /** Returns the runs that are quickest to read. They never change, so threads can share them. */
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
