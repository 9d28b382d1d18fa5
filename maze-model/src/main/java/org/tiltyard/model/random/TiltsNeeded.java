package org.tiltyard.model.random;

import java.util.BitSet;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.RouteRules;

/**
 * For every cell, the fewest tilts that would solve a puzzle with its goal there. One breadth-first
 * search finds them all.
 */
final class TiltsNeeded {
  private static final Direction[] DIRECTIONS = Direction.values();

  private final Maze maze;
  private final RouteRules rules;

  /**
   * For each cell, one more than the fewest tilts after which the ball can turn there, or 0 if the
   * search has found no way to turn there.
   */
  private final int[] turnDepth;

  private final BitSet arrived;
  private final int[] queue;
  private int queued;
  private int hardest;
  private int mostTilts;

  TiltsNeeded(Maze maze, Cell start, RouteRules rules) {
    this.maze = maze;
    this.rules = rules;
    turnDepth = new int[maze.cellCount()];
    queue = new int[maze.cellCount()];
    arrived = new BitSet(maze.cellCount());
    hardest = maze.indexOf(start);
    reach(hardest, 0, true);
    for (int head = 0; head < queued; head++) {
      for (Direction way : DIRECTIONS) {
        tilt(queue[head], way);
      }
    }
  }

  private void tilt(int from, Direction way) {
    for (int ball = from; (maze.exits(ball) & way.bit()) != 0; ) {
      ball += maze.stride(way);
      if (rules.steers() && turnDepth[ball] != 0 && turnDepth[ball] <= turnDepth[from]) {
        // The ball can turn at this cell after no more tilts, so the search covers the rest of the
        // line from there.
        return;
      }
      reach(ball, turnDepth[from], rules.steers() || (maze.exits(ball) & way.bit()) == 0);
    }
  }

  private void reach(int cell, int tilts, boolean canTurn) {
    if (canTurn && turnDepth[cell] == 0) {
      turnDepth[cell] = tilts + 1;
      queue[queued++] = cell;
    }
    if ((canTurn || rules.catches()) && !arrived.get(cell)) {
      arrived.set(cell);
      hardest = cell;
      mostTilts = tilts;
    }
  }

  /** Returns a cell that needs the most tilts, which is the start if the ball cannot move. */
  Cell hardest() {
    return maze.cellAt(hardest);
  }

  int mostTilts() {
    return mostTilts;
  }
}
