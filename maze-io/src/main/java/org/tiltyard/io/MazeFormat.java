package org.tiltyard.io;

import com.google.common.base.Ascii;
import com.google.common.base.Joiner;
import java.util.stream.Stream;
import org.tiltyard.io.internal.Quoted;
import org.tiltyard.model.InvalidProblemException;

/** The kinds of maze file, and what each can hold. */
public enum MazeFormat {
  /** Tiltyard's own, which holds everything. A pasted statement is read as this too. */
  JSON(Walls.BOTH, Marks.ALL),
  /** Rows of {@code .} and {@code #}. */
  GRID(Walls.BLOCKS, Marks.ALL),
  /** Rows of {@code .} for ice and {@code 0} for rock. */
  ICE(Walls.BLOCKS, Marks.START_AND_GOALS),
  /** Rows of {@code 0} for open and {@code 1} for wall. */
  DIGITS(Walls.BLOCKS, Marks.NONE),
  /** The same as a table. */
  CSV(Walls.BLOCKS, Marks.NONE),
  /** The same as a JSON list of lists. */
  MATRIX(Walls.BLOCKS, Marks.NONE),
  /** A Moving AI {@code .map}. */
  MOVINGAI(Walls.BLOCKS, Marks.NONE),
  /** A drawing with {@code o} posts. */
  MICROMOUSE(Walls.THIN, Marks.START_AND_GOALS),
  /** The mms simulator's drawing, with {@code +} posts. */
  MMS(Walls.THIN, Marks.CONTEST),
  /** The mms simulator's list of each cell's walls. */
  NUM(Walls.THIN, Marks.CONTEST),
  /** The pony API's JSON. */
  PONY_STATE(Walls.THIN, Marks.ALL),
  /** The pony API's drawing. */
  PONY_DRAWING(Walls.THIN, Marks.ALL);

  enum Walls {
    BLOCKS,
    THIN,
    BOTH
  }

  enum Marks {
    NONE,
    /** None are written, and a reader assumes the bottom left and the centre. */
    CONTEST,
    START_AND_GOALS,
    /** Domokun too. */
    ALL
  }

  final Walls walls;
  final Marks marks;

  MazeFormat(Walls walls, Marks marks) {
    this.walls = walls;
    this.marks = marks;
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
