package org.tiltyard.api;

/**
 * What every plug-in has, whichever problem it solves. An implementation is a public class with a
 * public constructor without parameters.
 */
public interface Solver {
  /** Returns the name that {@code --solver} takes: short, not blank, and on one line. */
  String name();

  /** Returns one line for {@code tiltyard list}. */
  default String description() {
    return "";
  }
}
