package org.tiltyard.model;

import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A state of the board: leaning one of four ways, or flat. */
public enum Tilt {
  UP(0, Direction.UP),
  DOWN(1, Direction.DOWN),
  LEFT(2, Direction.LEFT),
  RIGHT(3, Direction.RIGHT),
  FLAT(4, null);

  private static final Tilt[] BY_CODE = values();

  private final int code;

  // The Optional is made once, because solvers ask for it in their inner loops.
  private final Optional<Direction> direction;

  private final String word = name().toLowerCase(Locale.ROOT);

  Tilt(int code, @Nullable Direction direction) {
    this.code = code;
    this.direction = Optional.ofNullable(direction);
  }

  /** Returns the state with that name, in any letter case, if there is one. */
  public static Optional<Tilt> named(String name) {
    for (Tilt tilt : BY_CODE) {
      if (tilt.word.equalsIgnoreCase(name)) {
        return Optional.of(tilt);
      }
    }
    return Optional.empty();
  }

  /** Returns the state in which the ball rolls that way. */
  public static Tilt toward(Direction way) {
    return switch (way) {
      case UP -> UP;
      case DOWN -> DOWN;
      case LEFT -> LEFT;
      case RIGHT -> RIGHT;
    };
  }

  static Tilt withCode(int code) {
    return BY_CODE[code];
  }

  /** Returns the way the ball rolls, which is none on a flat board. */
  public Optional<Direction> direction() {
    return direction;
  }

  /** Returns a number to index tables with: up 0, down 1, left 2, right 3, flat 4. */
  public int code() {
    return code;
  }

  /** Returns the name in lower case, as files write it. */
  @Override
  public String toString() {
    return word;
  }
}
