package org.tiltyard.model;

import static java.util.stream.Collectors.joining;

import com.google.common.primitives.Ints;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A plan: tilts in order, each with the number of cells that it moves the ball. No tilt has the
 * same direction as the tilt before it. Tilts are read by number, from 0 to {@code tilts() - 1},
 * and take four bytes each.
 */
public final class Route {
  private static final Direction[] DIRECTIONS = Direction.values();

  /**
   * For each tilt, its length in cells times four, plus its direction's index in {@link
   * #DIRECTIONS}.
   */
  private final int[] legs;

  private final int cells;

  private Route(int[] legs, int cells) {
    this.legs = legs;
    this.cells = cells;
  }

  public static Builder builder() {
    return new Builder();
  }

  /**
   * Returns the route that goes straight from each cell to the next. The first cell is the start.
   */
  public static Route through(List<Cell> cells) {
    Builder route = builder();
    Cell from = null;
    for (Cell to : cells) {
      if (from != null) {
        route.roll(Direction.between(from, to), from.distanceTo(to));
      }
      from = to;
    }
    return route.build();
  }

  public int tilts() {
    return legs.length;
  }

  /**
   * Returns how many cells the ball travels in all, which is also how many seconds the route takes.
   */
  public int cells() {
    return cells;
  }

  public Direction way(int tilt) {
    return DIRECTIONS[legs[tilt] & 3];
  }

  /** Returns how many cells that tilt moves the ball. */
  public int length(int tilt) {
    return legs[tilt] >> 2;
  }

  /** Returns a letter for each tilt, as in {@code RDL}. */
  public String letters() {
    StringBuilder letters = new StringBuilder(tilts());
    for (int tilt = 0; tilt < tilts(); tilt++) {
      letters.append(way(tilt).name().charAt(0));
    }
    return letters.toString();
  }

  /** Returns the plan as events. The ball arrives at time {@link #cells()}. */
  public Timeline timeline() {
    Timeline.Builder timeline = Timeline.builder();
    long time = 0;
    for (int tilt = 0; tilt < tilts(); tilt++) {
      timeline.at(time, Tilt.toward(way(tilt)));
      time += length(tilt);
    }
    return timeline.build();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Route route && Arrays.equals(legs, route.legs);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(legs);
  }

  /** Returns the first twenty tilts, as in {@code [right 2, down 1]}. */
  @Override
  public String toString() {
    int shown = Math.min(tilts(), 20);
    return IntStream.range(0, shown)
        .mapToObj(tilt -> Tilt.toward(way(tilt)) + " " + length(tilt))
        .collect(
            joining(", ", "[", shown < tilts() ? ", and " + (tilts() - shown) + " more]" : "]"));
  }

  /** Builds a route tilt by tilt, beginning at the start. */
  public static final class Builder {
    private static final int MAX_CELLS = 1 << 28;

    private int[] legs = new int[8];
    private int size;
    private int cells;

    private Builder() {}

    /** Moves the ball on. Going on in the same direction lengthens the last tilt. */
    @CanIgnoreReturnValue
    public Builder roll(Direction way, int length) {
      if (length < 1 || length > MAX_CELLS - cells) {
        throw new InvalidProblemException(
            "tilt "
                + (size + 1)
                + " moves the ball "
                + length
                + " cells; "
                + (length < 1 ? "each tilt must move it" : "the limit for a route is 2^28"));
      }
      int code = Tilt.toward(way).code();
      if (size == 0 || (legs[size - 1] & 3) != code) {
        legs = Ints.ensureCapacity(legs, size + 1, size);
        legs[size++] = code;
      }
      legs[size - 1] += length << 2;
      cells += length;
      return this;
    }

    public Route build() {
      return new Route(Arrays.copyOf(legs, size), cells);
    }
  }
}
