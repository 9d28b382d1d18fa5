package org.tiltyard.jump.internal.route;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ExpansionListener;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Route;

/**
 * The cells that a search has reached, each with the best path to it so far. Each reached cell is a
 * <em>node</em>. Nodes are numbered in the order in which they were found, from 0 for the start, so
 * a breadth-first search needs no separate queue.
 */
final class SearchTree {
  static final int NONE = CellMap.ABSENT;

  /**
   * A cost is its tilts times this, plus its cells. One comparison then orders by tilts and breaks
   * ties by cells.
   */
  static final long TILT = 1L << 32;

  /**
   * Nodes are kept in pages, so that growing copies none of them. Only the first page starts small.
   */
  private static final int PAGE_BITS = 14;

  private static final int PAGE = 1 << PAGE_BITS;

  private final Maze maze;
  private final CellMap nodes;
  private final @Nullable ExpansionListener listener;

  /**
   * Two longs for each node: the first is its cost, and the second packs its parent and its cell.
   */
  private long[][] pages = {new long[128]};

  private int size;

  SearchTree(Maze maze, Cell start, @Nullable ExpansionListener listener) {
    this.listener = listener;
    this.maze = maze;
    nodes = new CellMap(maze.cellCount());
    add(maze.indexOf(start), NONE, 0);
  }

  int size() {
    return size;
  }

  /** Returns a cell's node, or {@link #NONE}. */
  int nodeAt(int cell) {
    return nodes.get(cell);
  }

  long cost(int node) {
    return pages[node >> PAGE_BITS][2 * (node & (PAGE - 1))];
  }

  int cell(int node) {
    return (int) link(node);
  }

  /** Tells the listener that the node's moves are about to be tried, and returns its cell. */
  @CanIgnoreReturnValue
  int expand(int node) {
    int cell = cell(node);
    if (listener != null) {
      listener.expanded(maze.cellAt(cell));
    }
    return cell;
  }

  int parent(int node) {
    return (int) (link(node) >> 32);
  }

  private long link(int node) {
    return pages[node >> PAGE_BITS][2 * (node & (PAGE - 1)) + 1];
  }

  /** Keeps a path to a cell if it is the cheapest so far. Returns the cell's node. */
  @CanIgnoreReturnValue
  int offer(int cell, int parent, long cost) {
    int node = nodes.get(cell);
    if (node == NONE) {
      return add(cell, parent, cost);
    }
    if (cost < cost(node)) {
      set(node, cell, parent, cost);
    }
    return node;
  }

  /** Adds a cell that has not been reached yet, and returns its node. */
  @CanIgnoreReturnValue
  int add(int cell, int parent, long cost) {
    int page = size >> PAGE_BITS;
    if (page == pages.length) {
      pages = Arrays.copyOf(pages, page + 1);
      pages[page] = new long[2 * PAGE];
    } else if (page == 0 && 2 * size == pages[0].length) {
      pages[0] = Arrays.copyOf(pages[0], 4 * size);
    }
    nodes.put(cell, size);
    set(size, cell, parent, cost);
    return size++;
  }

  void setParent(int node, int parent) {
    set(node, cell(node), parent, cost(node));
  }

  private void set(int node, int cell, int parent, long cost) {
    long[] page = pages[node >> PAGE_BITS];
    page[2 * (node & (PAGE - 1))] = cost;
    page[2 * (node & (PAGE - 1)) + 1] = (long) parent << 32 | cell;
  }

  /** Returns the cheapest goal among the nodes from {@code first} on, or {@link #NONE}. */
  int cheapestGoal(GoalIndex goals, int first) {
    int best = NONE;
    for (int node = first; node < size; node++) {
      if (goals.contains(cell(node)) && (best == NONE || cost(node) < cost(best))) {
        best = node;
      }
    }
    return best;
  }

  Route routeTo(int goal) {
    int moves = 0;
    for (int node = goal; node != 0; node = parent(node)) {
      moves++;
    }
    int[] offsets = new int[moves];
    for (int node = goal; node != 0; node = parent(node)) {
      offsets[--moves] = cell(node) - cell(parent(node));
    }
    Route.Builder route = Route.builder();
    for (int offset : offsets) {
      if (Math.abs(offset) < maze.cols()) {
        route.roll(offset < 0 ? Direction.LEFT : Direction.RIGHT, Math.abs(offset));
      } else {
        route.roll(offset < 0 ? Direction.UP : Direction.DOWN, Math.abs(offset) / maze.cols());
      }
    }
    return route.build();
  }
}
