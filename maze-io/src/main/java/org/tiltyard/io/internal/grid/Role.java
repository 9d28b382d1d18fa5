package org.tiltyard.io.internal.grid;

import com.google.common.base.Ascii;
import java.util.Optional;

/** What a symbol of a grid can stand for. */
public enum Role {
  WALL("wall", "--wall"),
  OPEN("open", "--open"),
  START("start", "--start-mark"),
  GOAL("goal", "--goal-mark"),
  DOMOKUN("Domokun", "");

  final String word;
  final String option;

  Role(String word, String option) {
    this.word = word;
    this.option = option;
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
