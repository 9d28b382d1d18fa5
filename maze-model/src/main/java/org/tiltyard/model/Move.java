package org.tiltyard.model;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the pony does in a turn. North is up. */
public enum Move {
  NORTH(Direction.UP),
  SOUTH(Direction.DOWN),
  WEST(Direction.LEFT),
  EAST(Direction.RIGHT),
  STAY(null);

  private final Optional<Direction> direction;

  Move(@Nullable Direction direction) {
    this.direction = Optional.ofNullable(direction);
  }

  /** Returns the move with that name, in any letter case, if there is one. */
  public static Optional<Move> named(String name) {
    return Stream.of(values()).filter(move -> Ascii.equalsIgnoreCase(move.name(), name)).findAny();
  }

  /** Returns the move from a cell to a neighbour, or to itself. */
  public static Move between(Cell from, Cell to) {
    int rows = to.row() - from.row();
    int cols = to.col() - from.col();
    checkArgument(Math.abs(rows) + Math.abs(cols) <= 1, "%s is no neighbour of %s", to, from);
    if (rows != 0) {
      return rows < 0 ? NORTH : SOUTH;
    }
    if (cols != 0) {
      return cols < 0 ? WEST : EAST;
    }
    return STAY;
  }

  /** Returns the way the pony tries to step, which is none if it stays. */
  public Optional<Direction> direction() {
    return direction;
  }

  /** Returns where the move leads. A pony that walks into a wall stays where it is. */
  public Cell from(Cell cell, Maze maze) {
    return direction.isPresent() && maze.canStep(cell, direction.get())
        ? cell.step(direction.get())
        : cell;
  }

  /** Returns the name in lower case, as the pony API writes it. */
  @Override
  public String toString() {
    return Ascii.toLowerCase(name());
  }
}
