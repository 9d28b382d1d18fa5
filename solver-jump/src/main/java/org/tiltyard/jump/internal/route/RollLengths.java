package org.tiltyard.jump.internal.route;

import org.jspecify.annotations.Nullable;
import org.tiltyard.jump.internal.runs.Runs;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Tilt;

/**
 * Says how far a ball rolls. It walks cell by cell until the walking has cost as much as building
 * {@link Runs} would, and only then builds the runs.
 */
final class RollLengths {
  /** The tables for this many cells take about as long to build as one step takes to walk. */
  private static final int CELLS_BUILT_PER_STEP = 8;

  /** Building even the smallest tables costs as much as walking this many steps. */
  private static final int LEAST_STEPS = 2000;

  /** A roll this short is walked as quickly as it is looked up. */
  private static final int SHORT_ROLL = 6;

  private final Maze maze;
  private @Nullable Runs runs;
  private int stepsLeft;

  RollLengths(Maze maze, @Nullable Runs prepared) {
    this.maze = maze;
    runs = prepared;
    stepsLeft = LEAST_STEPS + maze.cellCount() / CELLS_BUILT_PER_STEP;
  }

  int steps(int cell, Direction way) {
    if (runs != null) {
      return runs.run(cell, Tilt.toward(way).code());
    }
    int exit = way.bit();
    int stride = maze.stride(way);
    int steps = 0;
    for (int ball = cell; (maze.exits(ball) & exit) != 0; ball += stride) {
      steps++;
    }
    stepsLeft -= Math.max(0, steps - SHORT_ROLL);
    if (stepsLeft < 0) {
      runs = Runs.compact(maze);
    }
    return steps;
  }
}
