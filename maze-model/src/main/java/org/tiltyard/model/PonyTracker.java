package org.tiltyard.model;

/**
 * Tells Domokun which steps lead nearer to the pony.
 *
 * <p>In a maze with loops, each question takes a breadth-first search. A maze without loops has
 * only one path to the pony, and its first step is known in O(1). From a cell that the pony has
 * visited, it is the step by which the pony last left that cell. From any other cell, it is the
 * step toward the pony's starting cell.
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

  /**
   * Returns the sum of {@link Direction#bit()} over the steps from a cell that lead nearer to the
   * pony, or 0 if there is no such step.
   */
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
