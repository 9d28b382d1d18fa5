package org.tiltyard.model;

/**
 * Tells Domokun which steps lead nearer to the pony.
 *
 * <p>With loops that takes a search for each question. Without them there is only one way, and it
 * is known in O(1): from a cell that the pony has been on it is the way the pony last left, and
 * from any other it is the way to where the pony began.
 */
final class PonyTracker {
  private final Maze maze;
  private final MazeSearch search;
  private final boolean hasLoops;

  /** For each cell, the {@link Direction#bit()} by which the pony last left it, or 0. */
  private final byte[] leftBy;

  private Cell pony;

  PonyTracker(Maze maze, Cell pony) {
    this.maze = maze;
    this.pony = pony;
    search = new MazeSearch(maze);
    search.spread(pony);
    hasLoops = search.foundLoop();
    leftBy = new byte[maze.cellCount()];
  }

  /** Notes a step that the pony has taken. */
  void follow(Direction step) {
    leftBy[maze.indexOf(pony)] = (byte) step.bit();
    pony = pony.step(step);
  }

  /** Returns the sum of {@link Direction#bit()} over those steps, which may be none. */
  int waysToPony(Cell from) {
    if (from.equals(pony)) {
      return 0;
    }
    if (hasLoops) {
      search.spreadUntil(pony, from);
      return search.waysBack(from);
    }
    int trail = leftBy[maze.indexOf(from)];
    return trail != 0 ? trail : search.waysBack(from);
  }
}
