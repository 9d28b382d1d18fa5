package org.tiltyard.io.internal.grid;

import com.google.common.base.Ascii;
import java.util.Optional;

/** What a symbol of a grid can stand for. */
public enum Role {
  WALL("wall"),
  OPEN("open"),
  START("start"),
  GOAL("goal"),
  DOMOKUN("Domokun"),
  BALL("ball"),
  BLOCKER("blocker"),
  HOLE("hole");

  final String word;

  Role(String word) {
    this.word = word;
  }

  /** Returns what one of the usual letters marks, in either case. */
  public static Optional<Role> ofMark(String symbol) {
    return switch (Ascii.toUpperCase(symbol)) {
      case "S", "P" -> Optional.of(START);
      case "G", "F", "E" -> Optional.of(GOAL);
      case "D" -> Optional.of(DOMOKUN);
      default -> Optional.empty();
    };
  }
}
