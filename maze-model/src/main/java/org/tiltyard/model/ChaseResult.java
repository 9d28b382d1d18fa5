package org.tiltyard.model;

import com.google.common.base.Ascii;

/** How a game stands. */
public enum ChaseResult {
  WON,
  LOST,
  /** The game is still in play, or was given up at its turn limit. */
  UNFINISHED;

  /** Returns the name in lower case, as results write it. */
  @Override
  public String toString() {
    return Ascii.toLowerCase(name());
  }
}
