package org.tiltyard.compare.internal.cost;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.stream.Stream;

/**
 * Which sizes grow together from one problem of a sweep to the next. A roll takes a second for each
 * cell, so the end time mostly grows with the events and the side, and leaves each roll its time.
 */
public enum Stride {
  TIME(1, 0, 0),
  EVENTS(1, 1, 0),
  SIDE(1, 0, 1),
  /** Tells E*S from E + S. */
  BOTH(2, 1, 1),
  /** Tells E*S + S^2 from E + S^2. */
  MOSTLY_EVENTS(3, 2, 1),
  /** Tells work that takes a second for each step, and so is within T, from other work. */
  SIDE_ALONE(0, 0, 1),
  EVENTS_ALONE(0, 1, 0),
  /** Leaves no time for the rolls, whose cost could hide another product. */
  BOTH_HURRIED(1, 1, 1);

  private final int time;
  private final int events;
  private final int side;

  Stride(int time, int events, int side) {
    this.time = time;
    this.events = events;
    this.side = side;
  }

  /** Returns how often that size doubles in one step. */
  int doublings(Letter letter) {
    return switch (letter) {
      case T -> time;
      case E -> events;
      case S -> side;
    };
  }

  public Sizes after(Sizes sizes) {
    return new Sizes(sizes.time() << time, sizes.events() << events, sizes.side() << side);
  }

  /** Returns the size that growth is measured against. */
  public Letter letter() {
    return side > 0 ? Letter.S : events > 0 ? Letter.E : Letter.T;
  }

  public boolean isDiagonal() {
    return events > 0 && side > 0;
  }

  /**
   * Returns whether a solver that cannot afford this stride gets no formula. On random problems,
   * the stride that grows both the events and the side stands for those that grow one.
   */
  public boolean isRequired(boolean isRegular) {
    return switch (this) {
      case TIME, BOTH, SIDE_ALONE -> true;
      case EVENTS, SIDE -> isRegular;
      case MOSTLY_EVENTS, EVENTS_ALONE, BOTH_HURRIED -> false;
    };
  }

  /** Where several sizes grow together, an exponent of any one of them would mislead. */
  String describeGrowth(Series figure) {
    if (time + events + side == 1) {
      return "it grows as about " + letter() + "^" + figure.slope(1);
    }
    double factor = Math.pow(2, doublings(letter()) * figure.slope(4).doubleValue());
    return String.format(Locale.ROOT, "each step (%s) multiplies it by about %.1f", this, factor);
  }

  /** Returns text such as "T x4, E x2, S x2". */
  @Override
  public String toString() {
    return Stream.of(Letter.values())
        .filter(letter -> doublings(letter) > 0)
        .map(letter -> letter + " x" + (1 << doublings(letter)))
        .collect(joining(", "));
  }
}
