package org.tiltyard.model;

import static com.google.common.base.Preconditions.checkState;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * Breadth-first search in one maze. It spreads from an origin, and then answers questions about the
 * cells that it reached. An instance can be reused, and each search costs time only for the cells
 * that it reaches. Not thread-safe.
 */
public final class MazeSearch {
  private static final Direction[] DIRECTIONS = Direction.values();
  private static final int UNREACHED = 0;
  private static final int AVOIDED = -1;

  private final Maze maze;

  /** One more than each reached cell's distance, so that a fresh array means "unreached". */
  private final int[] depth;

  /** The reached cells, nearest first. This array is also the search's queue. */
  private final int[] reached;

  private final int[] strideByBit = new int[Direction.RIGHT.bit() + 1];
  private int reachedCount;

  public MazeSearch(Maze maze) {
    this.maze = maze;
    depth = new int[maze.cellCount()];
    reached = new int[maze.cellCount()];
    for (Direction way : DIRECTIONS) {
      strideByBit[way.bit()] = maze.stride(way);
    }
  }

  /** Reaches every cell that can be reached. */
  public void spread(Cell origin) {
    spreadAvoiding(origin, List.of());
  }

  /**
   * Reaches every cell that can be reached without entering an avoided cell. The search leaves the
   * origin even if the origin is among the avoided cells.
   */
  public void spreadAvoiding(Cell origin, List<Cell> avoided) {
    clearLastSearch();
    avoided.forEach(cell -> depth[maze.indexOf(cell)] = AVOIDED);
    run(maze.indexOf(origin), -1);
    for (Cell cell : avoided) {
      depth[maze.indexOf(cell)] = Math.max(depth[maze.indexOf(cell)], UNREACHED);
    }
  }

  /** Stops once the target and every nearer cell are reached. */
  public void spreadUntil(Cell origin, Cell target) {
    clearLastSearch();
    run(maze.indexOf(origin), maze.indexOf(target));
  }

  private void clearLastSearch() {
    for (int i = 0; i < reachedCount; i++) {
      depth[reached[i]] = UNREACHED;
    }
  }

  private void run(int origin, int target) {
    depth[origin] = 1;
    reached[0] = origin;
    int count = 1;
    for (int head = 0; head < count && reached[head] != target; head++) {
      int cell = reached[head];
      for (int ways = maze.exits(cell); ways != 0; ways &= ways - 1) {
        int next = cell + strideByBit[Integer.lowestOneBit(ways)];
        if (depth[next] == UNREACHED) {
          depth[next] = depth[cell] + 1;
          reached[count++] = next;
        }
      }
    }
    reachedCount = count;
  }

  /** Returns whether the reached cells contain a loop. Call it only after {@link #spread}. */
  boolean foundLoop() {
    int passages = 0;
    for (int i = 0; i < reachedCount; i++) {
      passages += Integer.bitCount(maze.exits(reached[i]));
    }
    // Each passage was counted from both ends. A maze without loops is a tree, which has one
    // passage fewer than it has cells.
    return passages / 2 >= reachedCount;
  }

  /** Returns the steps from the origin to a cell, if it was reached. */
  public OptionalInt distanceTo(Cell cell) {
    int found = depth[maze.indexOf(cell)];
    return found == UNREACHED ? OptionalInt.empty() : OptionalInt.of(found - 1);
  }

  /** Returns the cell that was reached last. No reached cell is farther from the origin. */
  public Cell farthest() {
    checkState(reachedCount > 0, "spread first");
    return maze.cellAt(reached[reachedCount - 1]);
  }

  /**
   * Returns the sum of {@link Direction#bit()} over the steps from a cell that lead nearer to the
   * origin. It is 0 at the origin, and at a cell that was not reached.
   */
  public int waysBack(Cell from) {
    int cell = maze.indexOf(from);
    int back = 0;
    for (int ways = maze.exits(cell); ways != 0 && depth[cell] > 1; ways &= ways - 1) {
      int bit = Integer.lowestOneBit(ways);
      back |= depth[cell + strideByBit[bit]] == depth[cell] - 1 ? bit : 0;
    }
    return back;
  }

  /** Returns the next cell on a shortest way to the origin, or the same cell if there is none. */
  public Cell stepBack(Cell from) {
    int ways = waysBack(from);
    for (Direction way : DIRECTIONS) {
      if ((ways & way.bit()) != 0) {
        return from.step(way);
      }
    }
    return from;
  }

  /**
   * Returns the cells of a shortest path to the origin, without {@code from} and with the origin.
   */
  public List<Cell> pathBack(Cell from) {
    List<Cell> path = new ArrayList<>();
    Cell cell = from;
    for (int steps = distanceTo(from).orElse(0); steps > 0; steps--) {
      cell = stepBack(cell);
      path.add(cell);
    }
    return path;
  }
}
