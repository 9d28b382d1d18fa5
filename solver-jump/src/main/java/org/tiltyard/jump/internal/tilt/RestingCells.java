package org.tiltyard.jump.internal.tilt;

import org.tiltyard.jump.internal.runs.Runs;
import org.tiltyard.model.Maze;

/**
 * The cell at which each long roll ends, so that such a roll is one load with no arithmetic after
 * it. Building this table takes longer than it saves on one timeline, so only a prepared maze has
 * it.
 */
public final class RestingCells {
  private static final int WAYS = 4;

  private final char[] ends;

  public RestingCells(Maze maze, Runs runs) {
    int[] strides = Runs.strides(maze);
    ends = new char[WAYS * maze.cellCount()];
    for (int cell = 0; cell < maze.cellCount(); cell++) {
      for (int tiltCode = 0; tiltCode < WAYS; tiltCode++) {
        ends[WAYS * cell + tiltCode] = (char) (cell + runs.run(cell, tiltCode) * strides[tiltCode]);
      }
    }
  }

  /** Every cell's index must fit in a {@code char}. */
  public static boolean fits(Maze maze) {
    return maze.cellCount() - 1 <= Character.MAX_VALUE;
  }

  /** Returns where the ball comes to rest from a cell, under a tilt that is not flat. */
  int from(int cell, int tiltCode) {
    return ends[WAYS * cell + tiltCode];
  }
}
