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

  /** One more than the tilts after which a new one can begin at the cell, or 0 if none can. */
  private final int[] turning;

  private final BitSet arrived;
  private final int[] queue;
  private int queued;
  private int hardest;
  private int most;

  TiltsNeeded(Maze maze, Cell start, RouteRules rules) {
    this.maze = maze;
    this.rules = rules;
    turning = new int[maze.cellCount()];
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
      if (rules.steers() && turning[ball] != 0 && turning[ball] <= turning[from]) {
        // The rest of this line is that cell's to cover.
        return;
      }
      reach(ball, turning[from], rules.steers() || (maze.exits(ball) & way.bit()) == 0);
    }
  }

  private void reach(int cell, int tilts, boolean canTurn) {
    if (canTurn && turning[cell] == 0) {
      turning[cell] = tilts + 1;
      queue[queued++] = cell;
    }
    if ((canTurn || rules.catches()) && !arrived.get(cell)) {
      arrived.set(cell);
      hardest = cell;
      most = tilts;
    }
  }

  /** Returns a cell that needs the most tilts, which is the start if the ball cannot move. */
  Cell hardest() {
    return maze.cellAt(hardest);
  }

  int most() {
    return most;
  }
}
