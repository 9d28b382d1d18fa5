package org.tiltyard.naive;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Route;

/**
 * A way from the start to a cell. It links to the way before its last move, so that no path is ever
 * copied.
 */
final class SearchNode {
  final int cell;
  final int tilts;
  final int cells;

  /** The last move's direction. At the start it means nothing. */
  final Direction way;

  private final @Nullable SearchNode before;

  private SearchNode(int cell, int tilts, int cells, Direction way, @Nullable SearchNode before) {
    this.cell = cell;
    this.tilts = tilts;
    this.cells = cells;
    this.way = way;
    this.before = before;
  }

  static SearchNode beginningAt(int cell) {
    return new SearchNode(cell, 0, 0, Direction.UP, null);
  }

  SearchNode then(Direction next, int steps, int end) {
    boolean turns = before == null || next != way;
    return new SearchNode(end, turns ? tilts + 1 : tilts, cells + steps, next, this);
  }

  /**
   * Of two equally long ways of whole rolls, returns whether this one's letters come first. They
   * decide where the ways part.
   */
  boolean spellsEarlierThan(SearchNode other) {
    SearchNode mine = this;
    SearchNode theirs = other;
    while (mine.before != theirs.before) {
      if (mine.tilts >= theirs.tilts) {
        mine = requireNonNull(mine.before);
      } else {
        theirs = requireNonNull(theirs.before);
      }
    }
    return mine.way.name().compareTo(theirs.way.name()) < 0;
  }

  Route toRoute() {
    Deque<SearchNode> moves = new ArrayDeque<>();
    for (SearchNode trail = this; trail.before != null; trail = trail.before) {
      moves.push(trail);
    }
    Route.Builder route = Route.builder();
    moves.forEach(move -> route.roll(move.way, move.cells - requireNonNull(move.before).cells));
    return route.build();
  }
}
