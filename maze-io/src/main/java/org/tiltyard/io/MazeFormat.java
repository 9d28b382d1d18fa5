package org.tiltyard.io;

import com.google.common.base.Ascii;
import com.google.common.base.Joiner;
import java.util.stream.Stream;
import org.tiltyard.io.internal.format.Format;
import org.tiltyard.io.internal.format.Formats;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.model.InvalidProblemException;

/** The kinds of maze file. */
public enum MazeFormat {
  /** Tiltyard's own, which holds everything. A pasted statement is read as this too. */
  JSON,
  /** Rows of {@code .} and {@code #}. */
  GRID,
  /** Rows of {@code .} for ice and {@code 0} for rock. */
  ICE,
  /** Rows of {@code 0} for open and {@code 1} for wall. */
  DIGITS,
  /** The same as a table. */
  CSV,
  /** The same as a JSON list of lists. */
  MATRIX,
  /** A Moving AI {@code .map}. */
  MOVINGAI,
  /** A drawing with {@code o} posts. */
  MICROMOUSE,
  /** The mms simulator's drawing, with {@code +} posts. */
  MMS,
  /** The mms simulator's list of each cell's walls. */
  NUM,
  /** The pony API's JSON. */
  PONY_STATE,
  /** The pony API's drawing. */
  PONY_DRAWING;

  Format format() {
    return Formats.named(toString());
  }

  /**
   * Returns the format with that name, in any letter case.
   *
   * @throws InvalidProblemException if there is none
   */
  public static MazeFormat named(String name) {
    return Stream.of(values())
        .filter(format -> Ascii.equalsIgnoreCase(format.toString(), name.strip()))
        .findAny()
        .orElseThrow(
            () ->
                new InvalidProblemException(
                    Quoted.of(name)
                        + " is not a format; the known ones are "
                        + Joiner.on(", ").join(values())));
  }

  /** Returns the name that {@code --format} takes. */
  @Override
  public String toString() {
    return Ascii.toLowerCase(name()).replace('_', '-');
  }
}
