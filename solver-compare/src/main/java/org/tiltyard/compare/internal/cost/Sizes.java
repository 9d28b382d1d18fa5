package org.tiltyard.compare.internal.cost;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;
import org.tiltyard.io.internal.print.Figures;

/** The sizes of one problem. A size that the problem does not have is 1. */
public record Sizes(long time, long events, long side) {
  public long get(Letter letter) {
    return switch (letter) {
      case T -> time;
      case E -> events;
      case S -> side;
    };
  }

  public Sizes with(Letter letter, long size) {
    return new Sizes(
        letter == Letter.T ? size : time,
        letter == Letter.E ? size : events,
        letter == Letter.S ? size : side);
  }

  @Override
  public String toString() {
    return Stream.of(Letter.values())
        .filter(letter -> get(letter) > 1)
        .map(letter -> letter + " = " + Figures.exact(get(letter)))
        .collect(joining(", "));
  }
}
