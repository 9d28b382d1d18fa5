package org.tiltyard.model;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Checks that balls, blockers and holes are each on an open cell of their own. */
final class Placement {
  private final Maze maze;
  private final BitSet taken = new BitSet();
  private final Map<String, List<Cell>> placed = new LinkedHashMap<>();

  Placement(Maze maze) {
    this.maze = maze;
  }

  /** Takes what a message calls one of the things, and returns their cells in reading order. */
  List<Cell> place(String thing, List<Cell> cells) {
    Limits.checkCount(thing, cells.size());
    placed.put(thing, cells);
    for (Cell cell : cells) {
      maze.checkOpen(thing, cell);
      if (taken.get(maze.indexOf(cell))) {
        throw clash(thing, cell);
      }
      taken.set(maze.indexOf(cell));
    }
    return ImmutableList.sortedCopyOf(Cell.READING_ORDER, cells);
  }

  private InvalidProblemException clash(String thing, Cell cell) {
    String other =
        Maps.filterValues(placed, cells -> cells.contains(cell)).keySet().iterator().next();
    return new InvalidProblemException(
        (other.equals(thing)
                ? "two " + thing + "s are on " + cell
                : thing + " " + cell + " is on a " + other)
            + "; each needs a cell of its own, so move or remove one");
  }
}
