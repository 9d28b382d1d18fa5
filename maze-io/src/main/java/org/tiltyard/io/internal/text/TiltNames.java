package org.tiltyard.io.internal.text;

import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Tilt;

/** Reads the name of a board state. */
public final class TiltNames {
  private TiltNames() {}

  public static Tilt parse(String name) {
    return Tilt.named(name.strip())
        .orElseThrow(
            () ->
                new InvalidProblemException(
                    Quoted.of(name)
                        + " is not a state; the states are up, down, left, right and flat"));
  }
}
